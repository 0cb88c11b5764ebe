test(
  'translations',
  find_program('test-translations'),
  args: [meson.project_source_root(), meson.project_build_root()],
  depends: translations,
  suite: 'po',
  kwargs: test_options,
)
