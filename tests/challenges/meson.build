test(
  'library',
  executable(
    'test-library',
    'test-library.c',
    dependencies: [bot_dep, content_dep, test_support_dep],
  ),
  suite: 'challenges',
  kwargs: test_options,
)
