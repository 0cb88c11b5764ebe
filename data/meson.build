install_subdir('content', install_dir: pkgdatadir)

install_data(application_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: application_id + '.gschema.xml',
)

subdir('desktop')
subdir('icons')
subdir('schema')
subdir('sounds')
