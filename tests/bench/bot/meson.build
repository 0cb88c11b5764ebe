benchmark(
  'bots',
  executable(
    'bench-bots',
    'bench-bots.c',
    dependencies: [bot_dep, content_dep, daily_dep, test_support_dep],
  ),
  env: test_env,
  timeout: 900,
)

benchmark(
  'gravity',
  executable('bench-gravity', 'bench-gravity.c', dependencies: [bot_dep, test_support_dep]),
  timeout: 300,
)

benchmark(
  'twist-bots',
  executable('bench-twist-bots', 'bench-twists.c', dependencies: [bot_dep, content_dep, test_support_dep]),
  env: test_env,
  timeout: 900,
)
