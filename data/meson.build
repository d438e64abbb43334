datadir = get_option('datadir')

schema_file = files(application_id + '.gschema.xml')
install_data(schema_file, install_dir: datadir / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)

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
