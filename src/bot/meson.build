bot_lib = static_library(
  'sp-bot',
  files(
    'sp-balance.c',
    'sp-beam.c',
    'sp-comparison.c',
    'sp-distances.c',
    'sp-estimate.c',
    'sp-human.c',
    'sp-food-index.c',
    'sp-node-set.c',
    'sp-pathfinder.c',
    'sp-planner.c',
    'sp-rescue.c',
    'sp-rival.c',
    'sp-skill.c',
    'sp-solver.c',
    'sp-survey.c',
    'sp-tour.c',
  ),
  dependencies: engine_dep,
)
bot_dep = declare_dependency(link_with: bot_lib, dependencies: engine_dep)
