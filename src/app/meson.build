app_dep = declare_dependency(include_directories: src_inc, dependencies: [play_dep, paint_dep, gtk_dep, adwaita_dep])
