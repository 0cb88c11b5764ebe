app_editor_dep = declare_dependency(dependencies: app_common_dep)
