engine_deps = [glib_dep]
engine_lib = static_library(
  'sp-engine',
  files(
    'gravity/sp-gravity-level.c',
    'gravity/sp-gravity-move.c',
    'gravity/sp-gravity-position.c',
    'gravity/sp-gravity-state.c',
    'sp-board.c',
    'sp-cell-set.c',
    'sp-direction.c',
    'sp-foods.c',
    'sp-game.c',
    'sp-random.c',
    'sp-rules.c',
    'sp-snake.c',
    'sp-snapshot.c',
    'sp-spawn.c',
    'sp-tick.c',
  ),
  include_directories: src_inc,
  dependencies: engine_deps,
)
engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: src_inc,
  dependencies: engine_deps,
)
