app_gamepad_dep = declare_dependency(dependencies: app_base_deps)
