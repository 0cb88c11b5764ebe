test(
  'commands',
  executable('test-commands', 'test-commands.c', dependencies: [json_dep, test_support_dep]),
  suite: 'cli',
  depends: program,
  kwargs: test_options,
)
