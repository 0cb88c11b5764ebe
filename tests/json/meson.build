test(
  'json-io',
  executable('test-json-io', 'test-json-io.c', dependencies: json_dep),
  suite: 'json',
  kwargs: test_options,
)
