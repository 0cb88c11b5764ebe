benchmark(
  'paint',
  executable('bench-paint', 'bench-paint.c', dependencies: test_picture_dep),
  env: test_env,
)

benchmark(
  'window',
  executable(
    'bench-window',
    'bench-window.c',
    'sp-probe.c',
    dependencies: [test_picture_dep, window_harness_dep, bot_dep, dependency('xdamage')],
  ),
  depends: [program, compiled_schemas],
  env: test_env,
  timeout: 0,
)
