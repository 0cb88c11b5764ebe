foreach name, suites : {'library': ['challenges'], 'design': ['challenges', 'searches']}
  test(
    name,
    executable('test-' + name, f'test-@name@.c', dependencies: [bot_dep, content_dep, test_support_dep]),
    suite: suites,
    kwargs: test_options,
  )
endforeach
