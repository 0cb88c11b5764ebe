test(
  'replay',
  executable('test-replay', 'test-replay.c', dependencies: [replay_dep, test_support_dep]),
  suite: 'replay',
  kwargs: test_options,
)

test(
  'mixes',
  executable('test-mixes', 'test-mixes.c', dependencies: [replay_dep, test_support_dep]),
  suite: 'replay',
  kwargs: test_options,
)
