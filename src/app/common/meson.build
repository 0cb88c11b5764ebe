app_common_lib = static_library(
  'sp-app-common',
  files('sp-badges.c', 'sp-widgets.c', 'sp-width-bin.c'),
  dependencies: [app_base_deps, app_board_dep],
)
app_common_dep = declare_dependency(
  link_with: app_common_lib,
  dependencies: [app_base_deps, app_board_dep],
)
