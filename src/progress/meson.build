progress_deps = [content_dep, replay_dep, math_dep]
progress_lib = static_library(
  'sp-progress',
  files(
    'sp-boards.c',
    'sp-copy.c',
    'sp-evidence.c',
    'sp-filing.c',
    'sp-folder.c',
    'sp-journal.c',
    'sp-journey.c',
    'sp-leaderboards.c',
    'sp-profile.c',
    'sp-rewards.c',
    'sp-run-facts.c',
    'sp-save-file.c',
    'sp-standing.c',
    'sp-statistics.c',
    'sp-store.c',
    'sp-suspended.c',
    'sp-tallies.c',
    'sp-unlocks.c',
    'sp-wins.c',
  ),
  include_directories: src_inc,
  dependencies: progress_deps,
)
progress_dep = declare_dependency(
  link_with: progress_lib,
  include_directories: src_inc,
  dependencies: progress_deps,
)
