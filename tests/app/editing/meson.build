test(
  'bar',
  executable('test-bar', 'test-bar.c', dependencies: [app_editing_dep, window_harness_dep]),
  suite: 'editing',
  kwargs: test_options,
)
