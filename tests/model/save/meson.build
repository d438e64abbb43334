sitting_dep = declare_dependency(
  link_with: static_library('sitting', 'sitting.c', save_words_source, dependencies: player_dep),
  include_directories: '.',
  dependencies: player_dep,
)

foreach name : ['autosave', 'save-format', 'save-links', 'save-merge', 'save-migration', 'save-recovery']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: sitting_dep),
    env: test_env,
    protocol: 'tap',
    args: ['--tap'],
    suite: 'model',
    timeout: 600,
  )
endforeach
