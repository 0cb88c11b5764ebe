test(
  'monkey',
  executable('monkey', 'monkey.c', dependencies: window_harness_dep),
  args: '--events=100',
  suite: 'window',
  kwargs: window_test_options,
)
