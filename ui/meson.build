main_resources = gnome.compile_resources('main-resources', 'main.gresource.xml', c_name: 'sp_main')

subdir('editing')
subdir('records')
subdir('editor')
subdir('preferences')
