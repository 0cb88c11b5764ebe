# What build-aux/update-pictures runs.
executable('film', 'film.c', dependencies: [test_support_dep, paint_dep], build_by_default: false)
executable(
  'screenshots',
  'screenshots.c',
  dependencies: window_playing_dep,
  build_by_default: false,
)
