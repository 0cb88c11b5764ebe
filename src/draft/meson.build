draft_dep = declare_dependency(dependencies: [bot_dep, content_dep])
