test(
  'bar',
  executable('test-bar', 'test-bar.c', dependencies: [app_dep, window_harness_dep]),
  suite: 'mods',
  kwargs: test_options,
)

test(
  'window',
  executable('test-window', 'test-window.c', dependencies: window_harness_dep),
  suite: 'mods',
  kwargs: window_test_options,
)
