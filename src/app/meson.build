# A part with resources is linked whole, since nothing refers to the code that registers them.
app_base_deps = [play_dep, paint_dep, gtk_dep, adwaita_dep]

subdir('board')
subdir('sound')
subdir('gamepad')
subdir('common')
subdir('mods')
subdir('records')
subdir('editor')
subdir('preferences')

app_deps = [
  app_mods_dep,
  app_editor_dep,
  app_gamepad_dep,
  app_preferences_dep,
  app_records_dep,
  app_sound_dep,
]
app_lib = static_library(
  'sp-app',
  files(
    'modes/sp-challenges-page.c',
    'modes/sp-versus-page.c',
    'run/sp-clear-place.c',
    'run/sp-meter-list.c',
    'run/sp-result-card.c',
    'run/sp-run-actions.c',
    'run/sp-run-page.c',
    'run/sp-run-panel.c',
    'run/sp-scoreboard.c',
    'run/sp-stage.c',
    'run/sp-winnings.c',
    'start/sp-day-picker.c',
    'start/sp-start-modes.c',
    'start/sp-start-page.c',
    'sp-application.c',
    'sp-bus.c',
    'sp-command-line.c',
    'sp-feedback.c',
    'sp-header.c',
    'sp-look.c',
    'sp-notice-bar.c',
    'sp-pad-navigation.c',
    'sp-renderer.c',
    'sp-ticker.c',
    'sp-toaster.c',
    'sp-window-actions.c',
    'sp-window-input.c',
    'sp-window.c',
  ),
  dependencies: app_base_deps,
)
app_dep = declare_dependency(link_with: app_lib, sources: main_resources[0], dependencies: app_deps)
