benchmark(
  'progress',
  executable('bench-progress', 'bench-progress.c', dependencies: test_progress_dep),
  env: test_env,
  timeout: 1800,
)

benchmark(
  'leaderboards',
  executable('bench-leaderboards', 'bench-leaderboards.c', dependencies: window_scene_dep),
  depends: [program, compiled_schemas],
  env: test_env,
  timeout: 0,
)
