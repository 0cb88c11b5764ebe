app_editor_lib = static_library(
  'sp-app-editor',
  files(
    'sp-editor-files.c',
    'sp-editor-page.c',
    'sp-level-canvas.c',
    'sp-level-chooser.c',
    'sp-level-form.c',
    'sp-level-view.c',
    'sp-number-row.c',
    'sp-random-food-row.c',
    'sp-ruling-bar.c',
    'sp-tool-palette.c',
  ),
  editor_resources,
  dependencies: [app_common_dep, draft_dep, math_dep],
)
app_editor_dep = declare_dependency(
  link_whole: app_editor_lib,
  dependencies: [app_common_dep, draft_dep],
)
