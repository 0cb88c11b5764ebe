records_resources = gnome.compile_resources(
  'records-resources',
  'records.gresource.xml',
  c_name: 'sp_records',
)
