test_scratch_dep = declare_dependency(
  link_with: static_library('sp-test-scratch', 'sp-test-scratch.c', dependencies: test_support_dep),
  dependencies: test_support_dep,
)

test(
  'json-io',
  executable('test-json-io', 'test-json-io.c', dependencies: [json_dep, test_scratch_dep]),
  suite: 'json',
  kwargs: test_options,
)
