paint_deps = [content_dep, cairo_dep, math_dep]

# Until every mechanic has a look, one that lacks its file draws nothing.
look_sources = []
missing_looks = []
foreach source : mechanic_sources
  if import('fs').exists(source)
    look_sources += source
  else
    missing_looks += '-Dsp_look_@0@=sp_look_none'.format(import('fs').stem(source).underscorify())
  endif
endforeach

paint_lib = static_library(
  'sp-paint',
  files(
    'path/sp-landscapes.c',
    'path/sp-nest.c',
    'path/sp-progress-art.c',
    'path/sp-prop.c',
    'path/sp-props-buildings.c',
    'path/sp-props-land.c',
    'path/sp-props-plants.c',
    'path/sp-props-things.c',
    'path/sp-scenery-props.c',
    'path/sp-scenery-sky.c',
    'path/sp-scenery.c',
    'path/sp-trail-snake.c',
    'path/sp-trail.c',
    'sp-art-foods.c',
    'sp-art-marks.c',
    'sp-art-pixels.c',
    'sp-art-side.c',
    'sp-art-snake.c',
    'sp-art-tiles.c',
    'sp-cues.c',
    'sp-fall.c',
    'sp-ground.c',
    'sp-ink.c',
    'sp-layout.c',
    'sp-look.c',
    'sp-motion.c',
    'sp-paint.c',
    'sp-painter.c',
    'sp-pose.c',
    'sp-props.c',
    'sp-sample.c',
    'sp-scene.c',
    'sp-sprite.c',
    'sp-stamps.c',
  ),
  look_sources,
  c_args: missing_looks,
  include_directories: src_inc,
  dependencies: paint_deps,
)
paint_dep = declare_dependency(
  link_with: paint_lib,
  include_directories: src_inc,
  dependencies: paint_deps,
)
