editing_resources = gnome.compile_resources(
  'editing-resources',
  'editing.gresource.xml',
  c_name: 'sp_editing',
)
