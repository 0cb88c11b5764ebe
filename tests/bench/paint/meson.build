benchmark(
  'paint',
  executable('bench-paint', 'bench-paint.c', dependencies: test_picture_dep),
  env: test_env,
)

empty_window = executable(
  'empty-window',
  'empty-window.c',
  meson.project_source_root() / 'src' / 'app' / 'toolkit' / 'sp-renderer.c',
  include_directories: src_inc,
  dependencies: adwaita_dep,
)

benchmark(
  'window',
  executable(
    'bench-window',
    'bench-window.c',
    'sp-bench.c',
    'sp-bench-loads.c',
    'sp-bench-rivals.c',
    'sp-probe.c',
    dependencies: [test_picture_dep, window_harness_dep, bot_dep, dependency('xdamage')],
  ),
  depends: [program, empty_window, compiled_schemas],
  env: test_env,
  timeout: 0,
)
