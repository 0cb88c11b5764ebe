test(
  'codec',
  executable('test-codec', 'test-codec.c', dependencies: [codec_dep, test_support_dep]),
  suite: 'codec',
  kwargs: test_options,
)
