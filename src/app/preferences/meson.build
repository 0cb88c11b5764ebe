app_preferences_lib = static_library(
  'sp-app-preferences',
  files(
    'sp-about.c',
    'sp-condition-words.c',
    'sp-difficulty-segment.c',
    'sp-guide-window.c',
    'sp-how-to-play.c',
    'sp-key-group.c',
    'sp-keycaps.c',
    'sp-picker.c',
    'sp-preferences-window.c',
    'sp-rows.c',
    'sp-shortcuts.c',
    'sp-theme-card.c',
  ),
  preferences_resources,
  dependencies: app_common_dep,
)
app_preferences_dep = declare_dependency(
  link_whole: app_preferences_lib,
  dependencies: app_common_dep,
)
