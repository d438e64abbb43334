project(
  'make24',
  'c',
  version: '2.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

application_id = 'org.make24.Make24'
resource_path = '/' + application_id.replace('.', '/')

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
gmodule_dep = dependency('gmodule-no-export-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
# The library itself is loaded for the first sound.
pulse_headers_dep = dependency('libpulse-simple').partial_dependency(compile_args: true, includes: true)
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  cc.get_supported_arguments(
    # Callbacks take the parameters that their signal gives them, wanted or not.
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
config.set_quoted('APPLICATION_ID', application_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('RESOURCE_PATH', resource_path)
configure_file(output: 'config.h', configuration: config)

include_dirs = include_directories('.', 'src')

subdir('data')
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
