daily_lib = static_library(
  'sp-daily',
  files('sp-sketch.c', 'sp-daily.c', 'sp-par.c', 'sp-weekdays.c'),
  dependencies: engine_dep,
)
daily_dep = declare_dependency(link_with: daily_lib, dependencies: engine_dep)
