# The full path, since the prefix need not be in the desktop's PATH.
launcher = get_option('prefix') / get_option('bindir') / meson.project_name()
if launcher.contains(' ') or launcher.contains('\'')
  launcher = '"@0@"'.format(launcher)
endif
po_dir = meson.project_source_root() / 'po'

# It is not started through D-Bus, or a script that only asks for the state would open a window.
desktop_file = i18n.merge_file(
  input: configure_file(
    input: application_id + '.desktop.in.in',
    output: '@BASENAME@',
    configuration: {'application_id': application_id, 'program': launcher},
  ),
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: application_id + '.mime.xml.in',
  output: application_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_man('serpents-path.6')
install_data(
  'serpents-path.bash',
  rename: meson.project_name(),
  install_dir: datadir / 'bash-completion' / 'completions',
)
