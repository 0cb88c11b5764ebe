daily_dep = declare_dependency(include_directories: src_inc, dependencies: [engine_dep, bot_dep])
