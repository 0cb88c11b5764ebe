app_records_dep = declare_dependency(dependencies: app_common_dep)
