test_progress_deps = [progress_dep, bot_dep, daily_dep, test_support_dep]
test_progress_dep = declare_dependency(
  link_with: static_library(
    'sp-test-progress',
    'sp-test-progress.c',
    dependencies: test_progress_deps,
  ),
  dependencies: test_progress_deps,
)

foreach name : ['filing', 'conditions', 'storage', 'achievements']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_progress_dep),
    suite: 'progress',
    kwargs: test_options,
  )
endforeach

test(
  'commands',
  executable('test-commands', 'test-commands.c', dependencies: test_progress_dep),
  depends: program,
  suite: 'progress',
  kwargs: test_options,
)
