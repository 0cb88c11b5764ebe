app_gamepad_sources = files('sp-gamepads.c', 'sp-pad.c')
app_gamepad_deps = [gio_dep]
if manette_dep.found()
  app_gamepad_sources += files('sp-manette.c')
  app_gamepad_deps += manette_dep
endif

app_gamepad_lib = static_library(
  'sp-app-gamepad',
  app_gamepad_sources,
  include_directories: src_inc,
  dependencies: app_gamepad_deps,
)
app_gamepad_dep = declare_dependency(
  link_with: app_gamepad_lib,
  include_directories: src_inc,
  dependencies: gio_dep,
)
