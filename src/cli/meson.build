cli_deps = [play_dep, paint_dep]
cli_lib = static_library(
  'sp-cli',
  files(
    'sp-cli.c',
    'sp-command-balance.c',
    'sp-command-check.c',
    'sp-command-list.c',
    'sp-command-progress.c',
    'sp-command-rate.c',
    'sp-command-render.c',
    'sp-command-share.c',
    'sp-command-show.c',
    'sp-command-simulate.c',
    'sp-command-solve.c',
    'sp-command-verify.c',
    'sp-invocation.c',
    'sp-search-options.c',
  ),
  dependencies: cli_deps,
)
cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)
