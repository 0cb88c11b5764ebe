test(
  'bar',
  executable('test-bar', 'test-bar.c', dependencies: [app_editing_dep, window_harness_dep]),
  suite: 'editing',
  kwargs: test_options,
)

test(
  'window',
  executable('test-window', 'test-window.c', dependencies: window_harness_dep),
  suite: 'editing',
  kwargs: window_test_options,
)
