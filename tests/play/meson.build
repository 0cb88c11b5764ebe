play_fixture_dep = declare_dependency(
  link_with: static_library(
    'sp-test-session',
    'sp-test-session.c',
    dependencies: [test_support_dep, play_dep],
  ),
  dependencies: [test_support_dep, play_dep],
)

foreach name : ['phases', 'moves', 'hints', 'mix', 'session', 'series', 'joining', 'words', 'path']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: play_fixture_dep),
    suite: 'play',
    kwargs: test_options,
  )
endforeach

test(
  'play-gravity',
  executable('test-play-gravity', 'test-gravity.c', dependencies: play_fixture_dep),
  suite: 'play',
  kwargs: test_options,
)
