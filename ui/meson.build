subdir('icons')

ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml')
