player_dep = declare_dependency(
  link_with: static_library('player', 'player.c', dependencies: model_dep),
  include_directories: '.',
  dependencies: model_dep,
)

model_tests = [
  'card-text',
  'daily',
  'hints',
  'inquiry',
  'modes',
  'profile',
  'round',
]

foreach name : model_tests
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      dependencies: player_dep,
      link_args: name == 'inquiry' ? '-Wl,--wrap=m24_solver_find_answers' : [],
    ),
    env: test_env,
    protocol: 'tap',
    args: ['--tap'],
    suite: 'model',
    timeout: 600,
  )
endforeach

subdir('match')
subdir('save')
