draft_lib = static_library(
  'sp-draft',
  files(
    'sp-brush.c',
    'sp-cell-words.c',
    'sp-draft.c',
    'sp-judge.c',
    'sp-kept-draft.c',
    'sp-level-file.c',
    'sp-level-problem.c',
    'sp-level.c',
    'sp-sheet.c',
    'sp-tile-set.c',
  ),
  dependencies: [bot_dep, content_dep],
)
draft_dep = declare_dependency(link_with: draft_lib, dependencies: [bot_dep, content_dep])
