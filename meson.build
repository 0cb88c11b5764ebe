project(
  'serpents-path',
  'c',
  version: '1.1.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

application_id = 'org.serpentspath.SerpentsPath'
datadir = get_option('datadir')
pkgdatadir = datadir / meson.project_name()

# The floor is Debian 12. Pinning both ends keeps newer libraries from warning or being relied on.
glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = [dependency('gio-2.0', version: '>= 2.74'), dependency('gio-unix-2.0')]
json_glib_dep = dependency('json-glib-1.0', version: '>= 1.6')
pango_dep = dependency('pango')
cairo_dep = dependency('cairo', version: '>= 1.16')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
math_dep = cc.find_library('m', required: false)
gsound_dep = dependency('gsound', required: get_option('sound'))
manette_dep = dependency('manette-0.2', required: get_option('gamepad'))

foreach library, version : {'GLIB': '2_74', 'GDK': '4_8', 'ADW': '1_2', 'JSON': '1_6'}
  add_project_arguments(
    '-D@0@_VERSION_MIN_REQUIRED=@0@_VERSION_@1@'.format(library, version),
    '-D@0@_VERSION_MAX_ALLOWED=@0@_VERSION_@1@'.format(library, version),
    language: 'c',
  )
endforeach

add_project_arguments(
  '-DG_LOG_DOMAIN="@0@"'.format(meson.project_name()),
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  cc.get_supported_arguments(
    # Callbacks take what their signal gives, needed or not.
    '-Wno-unused-parameter',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

config = configuration_data()
config.set_quoted('SP_APPLICATION_ID', application_id)
config.set_quoted('SP_PROGRAM_NAME', meson.project_name())
config.set_quoted('SP_VERSION', meson.project_version())
config.set_quoted('SP_PREFIX', get_option('prefix'))
config.set_quoted('SP_BINDIR', get_option('bindir'))
config.set_quoted('SP_DATADIR', datadir)
config.set_quoted('SP_LOCALEDIR', get_option('localedir'))
config.set10('SP_HAVE_SOUND', gsound_dep.found())
config.set10('SP_HAVE_GAMEPAD', manette_dep.found())
configure_file(output: 'config.h', configuration: config)

subdir('data')
subdir('po')
subdir('ui')
subdir('src')
if get_option('tests')
  subdir('tests')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
