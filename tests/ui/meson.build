test(
  'help-facts',
  executable('test-help-facts', 'test-help-facts.c', dependencies: ui_dep),
  env: test_env,
  protocol: 'tap',
  args: ['--tap'],
  suite: 'ui',
  timeout: 300,
)
