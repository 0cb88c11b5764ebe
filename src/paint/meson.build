paint_deps = [content_dep, cairo_dep, math_dep]
paint_lib = static_library(
  'sp-paint',
  files(
    'sp-art-foods.c',
    'sp-art-marks.c',
    'sp-art-pixels.c',
    'sp-art-snake.c',
    'sp-cues.c',
    'sp-ground.c',
    'sp-ink.c',
    'sp-layout.c',
    'sp-motion.c',
    'sp-paint.c',
    'sp-painter.c',
    'sp-pose.c',
    'sp-sample.c',
    'sp-scene.c',
    'sp-sprite.c',
    'sp-stamps.c',
  ),
  include_directories: src_inc,
  dependencies: paint_deps,
)
paint_dep = declare_dependency(
  link_with: paint_lib,
  include_directories: src_inc,
  dependencies: paint_deps,
)
