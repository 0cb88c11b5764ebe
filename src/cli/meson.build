fs = import('fs')

cli_sources = files('sp-cli.c', 'sp-invocation.c')
cli_commands = ''
foreach name : [
  'list',
  'show',
  'check',
  'simulate',
  'solve',
  'balance',
  'verify',
  'render',
  'progress',
]
  if fs.exists('sp-command-@0@.c'.format(name))
    cli_sources += files('sp-command-@0@.c'.format(name))
    cli_commands += '&sp_command_@0@,'.format(name)
  endif
endforeach

cli_deps = [play_dep, paint_dep]
cli_lib = static_library(
  'sp-cli',
  cli_sources,
  c_args: '-DSP_COMMANDS=' + cli_commands,
  include_directories: src_inc,
  dependencies: cli_deps,
)
cli_dep = declare_dependency(
  link_with: cli_lib,
  include_directories: src_inc,
  dependencies: cli_deps,
)
