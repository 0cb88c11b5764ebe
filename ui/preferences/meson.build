preferences_resources = gnome.compile_resources(
  'preferences-resources',
  'preferences.gresource.xml',
  c_name: 'sp_preferences',
)
