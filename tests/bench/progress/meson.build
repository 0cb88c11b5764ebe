benchmark(
  'progress',
  executable('bench-progress', 'bench-progress.c', dependencies: test_progress_dep),
  env: test_env,
  timeout: 1800,
)
