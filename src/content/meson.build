content_deps = [codec_dep]
content_lib = static_library(
  'sp-content',
  files(
    'sp-facts.c',
    'sp-locations.c',
    'sp-translate.c',
  ),
  include_directories: src_inc,
  dependencies: content_deps,
)
content_dep = declare_dependency(
  link_with: content_lib,
  include_directories: src_inc,
  dependencies: content_deps,
)
