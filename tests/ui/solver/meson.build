test(
  'solver-pages',
  desktop,
  args: [executable('test-pages', 'test-pages.c', dependencies: frame_dep), '--tap'],
  depends: [compiled_schemas],
  env: test_env,
  protocol: 'tap',
  suite: 'ui',
  timeout: 600,
)
