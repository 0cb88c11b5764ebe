app_sound_sources = files('sp-sound-player.c')
app_sound_deps = [gio_dep]
if gsound_dep.found()
  app_sound_sources += files('sp-sound-thread.c')
  app_sound_deps += [gsound_dep, dependency('dl')]
endif

app_sound_lib = static_library(
  'sp-app-sound',
  app_sound_sources,
  include_directories: src_inc,
  dependencies: app_sound_deps,
)
app_sound_dep = declare_dependency(
  link_with: app_sound_lib,
  include_directories: src_inc,
  dependencies: gio_dep,
)
