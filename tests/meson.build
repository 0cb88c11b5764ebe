# Each folder mirrors one of src/, and links against that library alone.
test_inc = include_directories('.')

test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_DEBUG': 'fatal-warnings',
    'GIO_USE_VFS': 'local',
    'GSETTINGS_BACKEND': 'memory',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    # A test that forgets to isolate itself must still never touch the developer's own game.
    'XDG_CONFIG_HOME': meson.current_build_dir() / 'home' / 'config',
    'XDG_DATA_HOME': meson.current_build_dir() / 'home' / 'data',
  },
)
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 180}

subdir('support')

subdir('engine')
subdir('json')
subdir('bot')
subdir('daily')
subdir('codec')
subdir('content')
subdir('replay')
subdir('progress')
subdir('paint')
subdir('draft')
subdir('play')
subdir('cli')
subdir('challenges')
subdir('released')
subdir('window')
subdir('app')
subdir('desktop')
subdir('po')
subdir('fuzz')
subdir('bench')
subdir('pictures')
