benchmark(
  'content',
  executable('bench-content', 'bench-content.c', dependencies: content_dep),
  args: meson.project_source_root() / 'data' / 'content',
  timeout: 120,
)
