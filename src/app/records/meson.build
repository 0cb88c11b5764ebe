app_records_lib = static_library(
  'sp-app-records',
  files(
    'sp-achievement-badge.c',
    'sp-achievement-row.c',
    'sp-achievements-window.c',
    'sp-grouped-list.c',
    'sp-leaderboards-window.c',
    'sp-records.c',
    'sp-replay-controls.c',
    'sp-replay-files.c',
    'sp-replay-joining.c',
    'sp-replay-page.c',
    'sp-replay-panel.c',
    'sp-replay-words.c',
    'sp-score-chart.c',
    'sp-score-row.c',
    'sp-statistics-page.c',
  ),
  records_resources,
  dependencies: [app_common_dep, math_dep],
)
app_records_dep = declare_dependency(link_whole: app_records_lib, dependencies: app_common_dep)
