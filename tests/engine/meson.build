foreach name : ['turning', 'moving', 'eating', 'spawning', 'goals', 'rivals', 'tiles', 'twists', 'invariants', 'gravity']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_support_dep),
    suite: 'engine',
    kwargs: test_options,
  )
endforeach
