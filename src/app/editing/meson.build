app_editing_dep = declare_dependency(dependencies: app_base_deps)
