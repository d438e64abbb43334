# Which key does what, on every layout, and that a slip costs nothing.

test(
  'slips',
  desktop,
  args: [executable('test-slips', 'test-slips.c', dependencies: frame_dep), '--tap'],
  depends: compiled_schemas,
  env: test_env,
  protocol: 'tap',
  suite: 'ui',
  timeout: 300,
)

xkb_deps = [dependency('xkbcommon', required: false), dependency('xkbregistry', required: false)]
if xkb_deps[0].found() and xkb_deps[1].found()
  test(
    'layouts',
    executable('test-layouts', 'test-layouts.c', dependencies: [ui_dep, xkb_deps]),
    env: test_env,
    protocol: 'tap',
    args: ['--tap'],
    suite: 'ui',
    timeout: 300,
  )
else
  # The game builds without these, but its tests cannot pass.
  test('layouts', env_program, args: ['pkg-config', '--print-errors', 'xkbcommon', 'xkbregistry'], suite: 'ui')
endif
