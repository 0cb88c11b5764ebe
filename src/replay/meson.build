replay_deps = [codec_dep]
replay_lib = static_library(
  'sp-replay',
  files('sp-cursor.c', 'sp-recorder.c', 'sp-replay-file.c', 'sp-replay.c'),
  include_directories: src_inc,
  dependencies: replay_deps,
)
replay_dep = declare_dependency(
  link_with: replay_lib,
  include_directories: src_inc,
  dependencies: replay_deps,
)
