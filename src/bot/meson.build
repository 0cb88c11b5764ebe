bot_lib = static_library(
  'sp-bot',
  files(
    'sp-beam.c',
    'sp-distances.c',
    'sp-estimate.c',
    'sp-node-set.c',
    'sp-solver.c',
    'sp-survey.c',
    'sp-tour.c',
  ),
  dependencies: engine_dep,
)
bot_dep = declare_dependency(link_with: bot_lib, dependencies: engine_dep)
