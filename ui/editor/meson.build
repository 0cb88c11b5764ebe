editor_resources = gnome.compile_resources(
  'editor-resources',
  'editor.gresource.xml',
  c_name: 'sp_editor',
)
