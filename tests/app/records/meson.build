test_records_lib = static_library(
  'sp-test-records',
  'sp-test-records.c',
  dependencies: window_playing_dep,
)

foreach name, sources : {'achievements': [icon_resources[0]], 'leaderboards': [], 'viewer': []}
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      sources,
      link_with: test_records_lib,
      dependencies: window_playing_dep,
    ),
    suite: 'records',
    kwargs: window_test_options,
  )
endforeach
