subdir('board')
subdir('mods')
subdir('sound')
subdir('gamepad')
subdir('records')
subdir('editor')
subdir('common')
subdir('preferences')

# The test is the program, so it finds its files as the program does: by the marker beside it.
marker_copy = import('fs').copyfile(uninstalled_marker)
test(
  'devices',
  executable(
    'test-devices',
    'test-devices.c',
    'sp-test-pad-menus.c',
    marker_copy,
    dependencies: [app_dep, window_harness_dep],
    link_args: '-Wl,--wrap=gtk_application_inhibit,--wrap=gtk_application_uninhibit',
  ),
  suite: 'app',
  kwargs: window_test_options,
)

test(
  'ticker',
  executable(
    'test-ticker',
    'test-ticker.c',
    dependencies: [app_dep, play_fixture_dep],
    link_args: '-Wl,--wrap=clock_gettime',
  ),
  suite: 'app',
  kwargs: test_options,
)

test(
  'day-picker',
  executable('test-day-picker', 'test-day-picker.c', dependencies: [app_dep, window_harness_dep]),
  suite: 'app',
  kwargs: window_test_options,
)

test(
  'run-panel',
  executable(
    'test-run-panel',
    'test-run-panel.c',
    marker_copy,
    dependencies: [app_dep, window_harness_dep],
  ),
  suite: 'app',
  kwargs: window_test_options,
)

test(
  'icons',
  executable('test-icons', 'test-icons.c', dependencies: app_dep),
  suite: 'app',
  kwargs: test_options,
)
