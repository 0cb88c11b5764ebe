# xgettext cannot read JSON, so the content's strings reach it as a template of their own.
content_template = custom_target(
  output: 'content.pot',
  command: [files('extract-content.py'), meson.project_source_root()],
  capture: true,
  build_always_stale: true,
  build_by_default: false,
)

# These land in LANGUAGE/LC_MESSAGES of this build folder, where the uninstalled program looks.
translations = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: [
    '--add-comments=Translators',
    '--add-location=file',
    content_template.full_path(),
  ],
)[0]
