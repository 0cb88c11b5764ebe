replay_dep = declare_dependency(include_directories: src_inc, dependencies: [codec_dep])
