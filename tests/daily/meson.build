test(
  'daily',
  executable('test-daily', 'test-daily.c', dependencies: [daily_dep, bot_dep, codec_dep]),
  suite: 'daily',
  kwargs: test_options,
)
