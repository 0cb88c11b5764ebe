test(
  'released-play',
  executable('test-play', 'test-play.c', dependencies: [content_dep, test_support_dep]),
  suite: 'released',
  kwargs: test_options,
)

test(
  'released-own-ids',
  executable('test-own-ids', 'test-own-ids.c', dependencies: [content_dep, test_support_dep]),
  suite: 'released',
  kwargs: test_options,
)

test(
  'released-player',
  executable('test-player', 'test-player.c', dependencies: test_progress_dep),
  suite: 'released',
  kwargs: test_options,
)
