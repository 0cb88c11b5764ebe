window_harness_deps = [
  gio_dep,
  json_glib_dep,
  cairo_dep,
  dependency('x11'),
  dependency('xtst'),
  # Only for the numbers of roles and states.
  dependency('atspi-2').partial_dependency(compile_args: true),
]

window_harness_lib = static_library(
  'sp-window-harness',
  files(
    'sp-test-a11y.c',
    'sp-test-app.c',
    'sp-test-desktop.c',
    'sp-test-input.c',
    'sp-test-screen.c',
    'sp-test-tree.c',
  ),
  c_args: '-DSP_TEST_OLD_GTK=@0@'.format(gtk_dep.version().version_compare('< 4.16').to_int()),
  include_directories: [src_inc, test_inc],
  dependencies: window_harness_deps,
)
window_harness_dep = declare_dependency(
  link_with: window_harness_lib,
  include_directories: [src_inc, test_inc],
  dependencies: [window_harness_deps, test_support_dep],
)

# For tests that launch the program. They take longest, so they start first.
window_test_options = test_options + {'depends': [program, compiled_schemas], 'priority': 1}

test(
  'harness',
  executable('test-harness', 'test-harness.c', dependencies: [window_harness_dep, adwaita_dep]),
  suite: 'harness',
  kwargs: test_options,
)
