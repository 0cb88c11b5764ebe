app_editing_lib = static_library(
  'sp-app-editing',
  files(
    'sp-editing-bar.c',
    'sp-editing.c',
    'sp-mod-window.c',
    'sp-problem-row.c',
    'sp-problems-window.c',
  ),
  editing_resources,
  dependencies: app_common_dep,
)
app_editing_dep = declare_dependency(link_whole: app_editing_lib, dependencies: app_common_dep)
