benchmark(
  'paint',
  executable('bench-paint', 'bench-paint.c', dependencies: test_picture_dep),
  env: test_env,
)
