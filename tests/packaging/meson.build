validators = {
  'desktop-file': ['desktop-file-validate', desktop_file],
  'metainfo': [files('validate-metainfo'), metainfo_file],
  'schema': ['glib-compile-schemas', '--strict', '--dry-run', meson.project_source_root() / 'data'],
  'translations': [files('../../build-aux/translations'), 'check'],
}
foreach name, command : validators
  test(name, env_program, args: command, suite: 'packaging', timeout: 120)
endforeach

test(
  'options',
  find_program('validate-options'),
  args: [make24_exe, files('../../data/make24.6', '../../data/make24.bash')],
  env: test_env,
  suite: 'packaging',
  timeout: 120,
)

# Not run by `meson test`: the check-* scripts here aim it at the copies that they install.
if atspi_dep.found()
  executable('test-installed', 'test-installed.c', dependencies: driver_dep, build_by_default: false)
endif
