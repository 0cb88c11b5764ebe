# These also load the shipped content, against which the bots are calibrated.
bot_test_deps = [bot_dep, content_dep, test_support_dep]

foreach name : ['solver', 'oracle', 'tail', 'solo', 'versus', 'gravity-solver']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: bot_test_deps),
    suite: 'bot',
    kwargs: test_options,
  )
endforeach

test(
  'bot-mechanics',
  executable('test-bot-mechanics', 'test-mechanics.c', dependencies: bot_test_deps),
  suite: 'bot',
  kwargs: test_options,
)

test(
  'bot-commands',
  executable('test-bot-commands', 'test-commands.c', dependencies: bot_test_deps),
  args: program,
  suite: 'bot',
  kwargs: test_options,
)

test(
  'gravity-commands',
  executable('test-gravity-commands', 'test-gravity-commands.c', dependencies: bot_test_deps),
  args: program,
  suite: 'bot',
  kwargs: test_options,
)
