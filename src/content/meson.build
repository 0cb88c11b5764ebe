content_deps = [codec_dep, daily_dep]
content_lib = static_library(
  'sp-content',
  files(
    'sp-authoring.c',
    'sp-catalog-load.c',
    'sp-catalog.c',
    'sp-condition.c',
    'sp-content-files.c',
    'sp-content-keys.c',
    'sp-content-watcher.c',
    'sp-facts.c',
    'sp-items.c',
    'sp-layers.c',
    'sp-loader.c',
    'sp-locations.c',
    'sp-resolve.c',
    'sp-rules-item.c',
    'sp-share-code.c',
    'sp-taken-ids.c',
    'sp-theme.c',
    'sp-translate.c',
    'sp-world-item.c',
  ),
  include_directories: src_inc,
  dependencies: content_deps,
)
content_dep = declare_dependency(
  link_with: content_lib,
  include_directories: src_inc,
  dependencies: content_deps,
)
