# Each folder is a static library. Its dependencies are what build-aux/check-includes lets it include.
src_inc = include_directories('.', '..')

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
subdir('app')

program = executable(
  meson.project_name(),
  'main.c',
  dependencies: [cli_dep, app_dep],
  install: true,
)

# Lets the program run from the build folder, with no path of the source tree compiled into it.
uninstalled_marker = configure_file(
  input: 'uninstalled.ini.in',
  output: meson.project_name() + '-uninstalled.ini',
  configuration: {'source': meson.project_source_root(), 'build': meson.project_build_root()},
)
