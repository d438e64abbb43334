script_lib = static_library('script', 'script.c', dependencies: model_dep)

foreach name : ['computer', 'duel', 'match', 'points', 'save', 'setup', 'silent-slap', 'whole-games']
  test(
    'card-table-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), link_with: script_lib, dependencies: model_dep),
    env: test_env,
    protocol: 'tap',
    args: ['--tap'],
    suite: 'model',
    timeout: 900,
  )
endforeach
