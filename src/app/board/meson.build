app_board_deps = [paint_dep, gtk_dep, adwaita_dep]
app_board_lib = static_library(
  'sp-app-board',
  files('sp-board-picture.c', 'sp-board-view.c', 'sp-piece-icon.c', 'sp-steering.c', 'sp-still-bin.c'),
  include_directories: src_inc,
  dependencies: app_board_deps,
)
app_board_dep = declare_dependency(
  link_with: app_board_lib,
  include_directories: src_inc,
  dependencies: app_board_deps,
)
