json_dep = declare_dependency(include_directories: src_inc, dependencies: [gio_dep, json_glib_dep])
