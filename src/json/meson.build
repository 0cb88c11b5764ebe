json_deps = [gio_dep, json_glib_dep]
json_lib = static_library(
  'sp-json',
  files(
    'sp-diagnostics.c',
    'sp-document.c',
    'sp-form.c',
    'sp-json-io.c',
    'sp-json-print.c',
    'sp-record.c',
    'sp-report.c',
    'sp-scanner.c',
    'sp-source.c',
    'sp-spelling.c',
    'sp-text.c',
    'sp-tokens.c',
  ),
  include_directories: src_inc,
  dependencies: json_deps,
)
json_dep = declare_dependency(
  link_with: json_lib,
  include_directories: src_inc,
  dependencies: json_deps,
)
