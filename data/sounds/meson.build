if gsound_dep.found()
  synthesize = files('synthesize.py')
  sounds = custom_target(
    'sounds',
    output: run_command(synthesize, '--list', check: true).stdout().split(),
    command: [synthesize, '@OUTPUT@'],
    install: true,
    install_dir: pkgdatadir / 'sounds',
  )
endif
