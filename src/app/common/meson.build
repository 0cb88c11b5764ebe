app_common_deps = [app_base_deps, app_board_dep]
app_common_lib = static_library(
  'sp-app-common',
  files(
    'sp-badges.c',
    'sp-choice-list.c',
    'sp-choice-row.c',
    'sp-choice.c',
    'sp-chooser.c',
    'sp-comparison-label.c',
    'sp-context.c',
    'sp-dialogs.c',
    'sp-keys.c',
    'sp-legend.c',
    'sp-ranks-bar.c',
    'sp-rules-preview.c',
    'sp-widgets.c',
    'sp-width-bin.c',
  ),
  dependencies: app_common_deps,
)
app_common_dep = declare_dependency(link_with: app_common_lib, dependencies: app_common_deps)
