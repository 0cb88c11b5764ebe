test_support_lib = static_library(
  'sp-test-support',
  files('sp-test-board.c', 'sp-test-files.c', 'sp-test-gravity.c', 'sp-test-pilot.c'),
  include_directories: test_inc,
  dependencies: bot_dep,
)
test_support_dep = declare_dependency(
  link_with: test_support_lib,
  include_directories: test_inc,
  dependencies: bot_dep,
)
