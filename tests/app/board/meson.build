test(
  'board',
  executable(
    'test-board',
    'test-board.c',
    dependencies: [app_dep, test_picture_dep, window_harness_dep],
  ),
  suite: 'board',
  kwargs: test_options,
)
