test(
  'table-widget',
  desktop,
  args: [executable('test-table', 'test-table.c', dependencies: frame_dep), '--tap'],
  depends: compiled_schemas,
  env: test_env,
  protocol: 'tap',
  suite: 'ui',
  timeout: 300,
)
