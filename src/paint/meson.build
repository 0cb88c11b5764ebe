paint_dep = declare_dependency(include_directories: src_inc, dependencies: [content_dep, cairo_dep, math_dep])
