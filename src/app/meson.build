app_base_deps = [play_dep, paint_dep, gtk_dep, adwaita_dep]

subdir('board')
subdir('sound')
subdir('gamepad')
subdir('common')
subdir('editing')
subdir('records')
subdir('editor')
subdir('modes')
subdir('preferences')

app_dep = declare_dependency(dependencies: app_base_deps)
