play_deps = [bot_dep, daily_dep, progress_dep]
play_lib = static_library(
  'sp-play',
  files(
    'sp-challenge-order.c',
    'sp-clock.c',
    'sp-launch.c',
    'sp-lookup.c',
    'sp-match.c',
    'sp-meters.c',
    'sp-narration.c',
    'sp-play-mode.c',
    'sp-playback.c',
    'sp-remark.c',
    'sp-run-moves.c',
    'sp-run-phases.c',
    'sp-run-report.c',
    'sp-run.c',
    'sp-session-describe.c',
    'sp-session-input.c',
    'sp-session-start.c',
    'sp-session.c',
    'sp-stop-words.c',
    'sp-way-out.c',
    'sp-words.c',
  ),
  include_directories: src_inc,
  dependencies: play_deps,
)
play_dep = declare_dependency(
  link_with: play_lib,
  include_directories: src_inc,
  dependencies: play_deps,
)
