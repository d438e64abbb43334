script_lib = static_library('script', 'script.c', dependencies: model_dep)
script_dep = declare_dependency(link_with: script_lib, include_directories: '.', dependencies: model_dep)

foreach name : ['answering', 'computer', 'duel', 'loopholes', 'match', 'points', 'save', 'setup', 'silent-slap', 'whole-games']
  test(
    'card-table-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: script_dep),
    env: test_env,
    protocol: 'tap',
    args: ['--tap'],
    suite: 'model',
    timeout: 900,
  )
endforeach
