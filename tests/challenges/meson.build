foreach name, suites : {'library': ['challenges'], 'design': ['challenges', 'searches']}
  test(
    name,
    executable('test-' + name, f'test-@name@.c', dependencies: [bot_dep, content_dep, test_support_dep]),
    suite: suites,
    # The searches are long, and can use the cores while the first tests wait on their windows.
    priority: 'searches' in suites ? 2 : 0,
    kwargs: test_options,
  )
endforeach
