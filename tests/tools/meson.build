test(
  'fitting',
  executable('test-fitting', 'test-fitting.c', dependencies: [core_helpers_dep, regression_dep]),
  env: test_env,
  protocol: 'tap',
  args: ['--tap'],
  suite: 'core',
  timeout: 300,
)
