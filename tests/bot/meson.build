foreach name : ['solver']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [bot_dep, test_support_dep]),
    suite: 'bot',
    kwargs: test_options,
  )
endforeach
