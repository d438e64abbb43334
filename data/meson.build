datadir = get_option('datadir')

schema_file = files(application_id + '.gschema.xml')
install_data(schema_file, install_dir: datadir / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)

# D-Bus needs quotes round a path with spaces, and Flatpak warns of them round any other.
program = get_option('prefix') / get_option('bindir') / 'make24'
substitutions = {
  'APPLICATION_ID': application_id,
  'PROGRAM': program.contains(' ') ? '"@0@"'.format(program) : program,
  'SCREENSHOTS_URL': get_option('screenshots_url'),
}
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: configure_file(
    input: application_id + '.desktop.in.in',
    output: '@BASENAME@',
    configuration: substitutions,
  ),
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

configure_file(
  input: application_id + '.service.in',
  output: '@BASENAME@',
  configuration: substitutions,
  install_dir: datadir / 'dbus-1' / 'services',
)

metainfo_template = configure_file(
  input: application_id + '.metainfo.xml.in.in',
  output: '@BASENAME@',
  configuration: substitutions,
)
# AppStream accepts screenshots only at web addresses.
if get_option('screenshots_url') == ''
  metainfo_template = configure_file(
    input: metainfo_template,
    output: 'no-screenshots.metainfo.xml.in',
    command: ['sed', '/<screenshots>/,/^$/d', '@INPUT@'],
    capture: true,
  )
endif
metainfo_file = i18n.merge_file(
  input: metainfo_template,
  output: application_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

install_subdir('icons', install_dir: datadir)
install_man('make24.6')
install_data('make24.bash', rename: 'make24', install_dir: datadir / 'bash-completion' / 'completions')

# A staged installation leaves these caches to the package manager.
gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true)

# What the game needs to run from the build folder, in tests and under `meson devenv`.
uninstalled_env = {
  'GSETTINGS_SCHEMA_DIR': meson.current_build_dir(),
  'MAKE24_LOCALEDIR': meson.project_build_root() / 'po',
}
system_data_dirs = [gtk_dep.get_variable('prefix') / 'share', '/usr/local/share', '/usr/share']

devenv = environment(uninstalled_env)
devenv.prepend('XDG_DATA_DIRS', meson.current_source_dir())
devenv.append('XDG_DATA_DIRS', system_data_dirs)
meson.add_devenv(devenv)
