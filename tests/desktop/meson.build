test(
  'desktop',
  executable('test-desktop', 'test-desktop.c', dependencies: window_harness_dep),
  args: find_program('meson').full_path(),
  suite: 'desktop',
  kwargs: window_test_options,
)

test(
  'manual',
  find_program('test-manual'),
  args: [program, meson.project_source_root() / 'data' / 'desktop'],
  suite: 'desktop',
  kwargs: test_options,
)
