test(
  'editor',
  executable('test-editor', 'test-editor.c', dependencies: [window_harness_dep, paint_dep]),
  suite: 'editor',
  kwargs: window_test_options,
)
