test_picture_deps = [test_support_dep, paint_dep]
test_picture_dep = declare_dependency(
  link_with: static_library(
    'sp-test-picture',
    'sp-test-picture.c',
    'sp-test-show.c',
    dependencies: test_picture_deps,
  ),
  dependencies: test_picture_deps,
)

foreach name : ['decor', 'drawing', 'falls', 'looks', 'map', 'repainting', 'sight', 'twist-looks']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_picture_dep),
    suite: 'paint',
    kwargs: test_options,
  )
endforeach

test(
  'render',
  executable('test-render', 'test-render.c', dependencies: [test_picture_dep, replay_dep]),
  depends: program,
  suite: 'paint',
  kwargs: test_options,
)
