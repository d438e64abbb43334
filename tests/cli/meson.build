test(
  'cli',
  executable(
    'test-cli',
    'test-cli.c',
    include_directories: include_dirs,
    dependencies: [glib_dep, cc.find_library('util', required: false)],
  ),
  env: test_env,
  protocol: 'tap',
  args: ['--tap'],
  suite: 'cli',
  depends: make24_cli,
  timeout: 300,
)
