app_sound_dep = declare_dependency(dependencies: app_base_deps)
