app_board_dep = declare_dependency(dependencies: app_base_deps)
