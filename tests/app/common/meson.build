test(
  'keys',
  executable('test-keys', 'test-keys.c', dependencies: app_dep),
  suite: 'app',
  kwargs: test_options,
)
