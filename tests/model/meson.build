player_dep = declare_dependency(
  link_with: static_library('player', 'player.c', dependencies: model_dep),
  include_directories: '.',
  dependencies: model_dep,
)

model_tests = [
  'daily',
  'hints',
  'modes',
  'profile',
  'round',
]

foreach name : model_tests
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: player_dep),
    env: test_env,
    protocol: 'tap',
    args: ['--tap'],
    suite: 'model',
    timeout: 600,
  )
endforeach

subdir('match')
subdir('save')
subdir('solver')
