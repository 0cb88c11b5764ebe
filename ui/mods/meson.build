mods_resources = gnome.compile_resources(
  'mods-resources',
  'mods.gresource.xml',
  c_name: 'sp_mods',
)
