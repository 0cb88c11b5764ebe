benchmark(
  'hints',
  executable('bench-hints', 'bench-hints.c', dependencies: [play_dep, test_support_dep]),
  env: test_env,
  timeout: 900,
)
