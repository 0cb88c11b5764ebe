progress_dep = declare_dependency(include_directories: src_inc, dependencies: [content_dep, replay_dep])
