test(
  'fitting',
  executable('test-fitting', 'test-fitting.c', dependencies: [core_helpers_dep, regression_dep]),
  env: test_env,
  protocol: 'tap',
  args: ['--tap'],
  suite: 'core',
  timeout: 300,
)

test(
  'tables',
  executable('test-tables', 'test-tables.c', dependencies: core_dep),
  env: test_env,
  protocol: 'tap',
  args: ['--tap'],
  suite: 'core',
  depends: [catalog_tool, pack_table_tool],
  timeout: 300,
)
