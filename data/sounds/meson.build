if gsound_dep.found()
  sounds = custom_target(
    'sounds',
    output: ['eat.wav', 'bonus.wav', 'hazard.wav', 'win.wav', 'loss.wav', 'unlock.wav'],
    command: [find_program('synthesize.py'), '@OUTPUT@'],
    install: true,
    install_dir: pkgdatadir / 'sounds',
  )
endif
