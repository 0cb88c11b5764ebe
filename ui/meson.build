main_resources = gnome.compile_resources('main-resources', 'main.gresource.xml', c_name: 'sp_main')

subdir('mods')
subdir('records')
subdir('editor')
subdir('preferences')
