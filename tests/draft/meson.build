foreach name : ['draft', 'level-file']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      dependencies: [draft_dep, test_support_dep],
    ),
    suite: 'draft',
    kwargs: test_options,
  )
endforeach
