benchmark(
  'path',
  executable('bench-path', 'bench-path.c', dependencies: window_scene_dep),
  depends: [program, compiled_schemas],
  env: test_env,
  timeout: 0,
)
