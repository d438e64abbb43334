make24_cli = executable(
  'make24-cli',
  'census.c',
  'deal.c',
  'main.c',
  'output.c',
  'solve.c',
  dependencies: core_dep,
  install: true,
)

install_man(
  configure_file(
    input: 'make24-cli.1.in',
    output: '@BASENAME@',
    configuration: {'VERSION': meson.project_version()},
  ),
)

install_data(
  'make24-cli.bash',
  rename: 'make24-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
