if gsound_dep.found()
  test(
    'sound',
    executable(
      'test-sound',
      'test-sound.c',
      c_args: '-D_GNU_SOURCE',
      dependencies: [app_dep, test_support_dep, math_dep],
    ),
    depends: sounds,
    suite: 'sound',
    kwargs: test_options,
  )
endif
