subdir('harness')

window_playing_deps = [window_harness_dep, play_dep, test_support_dep]
window_playing_dep = declare_dependency(
  link_with: static_library(
    'sp-window-playing',
    'sp-test-playing.c',
    dependencies: window_playing_deps,
  ),
  dependencies: window_playing_deps,
)

window_scene_dep = declare_dependency(
  link_with: static_library(
    'sp-window-scene',
    'sp-test-scene.c',
    '../bench/paint/sp-probe.c',
    dependencies: [window_playing_dep, dependency('xdamage')],
  ),
  dependencies: window_playing_dep,
)

foreach name : ['novice', 'runs', 'saving', 'modes', 'outside']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: window_scene_dep),
    suite: 'window',
    kwargs: window_test_options,
  )
endforeach

subdir('monkey')
