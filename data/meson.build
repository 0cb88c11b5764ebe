install_subdir('content', install_dir: pkgdatadir)

install_data(application_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
# The program reads this copy, which it finds uninstalled and under any prefix alike.
compiled_schemas = custom_target(
  input: application_id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir=@OUTDIR@',
    meson.current_source_dir(),
  ],
  install: true,
  install_dir: pkgdatadir,
)

install_data('org.serpentspath.Game1.xml', install_dir: datadir / 'dbus-1' / 'interfaces')

subdir('desktop')
subdir('icons')
subdir('schema')
subdir('sounds')
