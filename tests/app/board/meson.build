test(
  'board',
  executable(
    'test-board',
    'test-board.c',
    dependencies: [app_dep, test_picture_dep, window_harness_dep],
    link_args: '-Wl,--wrap=sp_widget_has_cairo_renderer,--wrap=sp_painter_paint_pane',
  ),
  suite: 'board',
  kwargs: test_options,
)
