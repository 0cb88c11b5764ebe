app_mods_lib = static_library(
  'sp-app-mods',
  files(
    'sp-mod-bar.c',
    'sp-mod-files.c',
    'sp-mod-window.c',
    'sp-problem-row.c',
    'sp-problems-window.c',
  ),
  mods_resources,
  dependencies: app_common_dep,
)
app_mods_dep = declare_dependency(link_whole: app_mods_lib, dependencies: app_common_dep)
