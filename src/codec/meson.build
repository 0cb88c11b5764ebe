codec_deps = [engine_dep, json_dep]
codec_lib = static_library(
  'sp-codec',
  files(
    'sp-goal-check.c',
    'sp-gravity-check.c',
    'sp-key.c',
    'sp-mechanic-keys.c',
    'sp-read-map.c',
    'sp-read-objects.c',
    'sp-read-values.c',
    'sp-rules-build.c',
    'sp-rules-check.c',
    'sp-rules-codec.c',
    'sp-rules-keys.c',
    'sp-setting.c',
    'sp-state-codec.c',
  ),
  include_directories: src_inc,
  # Pango knows the names of CSS colors.
  dependencies: [codec_deps, pango_dep],
)
codec_dep = declare_dependency(
  link_with: codec_lib,
  include_directories: src_inc,
  dependencies: codec_deps,
)
