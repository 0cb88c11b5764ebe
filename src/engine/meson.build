# The painter's files have the same names.
mechanic_sources = []
foreach line : import('fs').read('sp-mechanic-list.h').split('\n')
  if line.startswith('SP_T')
    mechanic_sources += 'mechanics' / line.split(', ')[1].strip(')').replace('_', '-') + '.c'
  endif
endforeach

engine_deps = [glib_dep]
engine_lib = static_library(
  'sp-engine',
  files(
    'gravity/sp-gravity-arrive.c',
    'gravity/sp-gravity-fall.c',
    'gravity/sp-gravity-level.c',
    'gravity/sp-gravity-move.c',
    'gravity/sp-gravity-play.c',
    'gravity/sp-gravity-position.c',
    'gravity/sp-gravity-rules.c',
    'gravity/sp-gravity-state.c',
    'sp-board.c',
    'sp-cause.c',
    'sp-cell-set.c',
    'sp-direction.c',
    'sp-eating.c',
    'sp-foods.c',
    'sp-game.c',
    'sp-judging.c',
    'sp-line.c',
    'sp-map.c',
    'sp-mechanic.c',
    'sp-placing.c',
    'sp-probe.c',
    'sp-random.c',
    'sp-rules.c',
    'sp-snake.c',
    'sp-snapshot-board.c',
    'sp-snapshot.c',
    'sp-spacing.c',
    'sp-spawn.c',
    'sp-terrain.c',
    'sp-tick.c',
  ),
  mechanic_sources,
  include_directories: src_inc,
  dependencies: engine_deps,
)
engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: src_inc,
  dependencies: engine_deps,
)
