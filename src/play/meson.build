play_dep = declare_dependency(include_directories: src_inc, dependencies: [bot_dep, daily_dep, progress_dep])
