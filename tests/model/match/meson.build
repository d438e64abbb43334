# The tests read a match's events in the window's own words, which need no GTK.
speech = meson.project_source_root() / 'src/ui/speech'
match_words = files(speech / 'match-names.c', speech / 'match-words.c', speech / 'words.c')
script_lib = static_library('script', 'script.c', match_words, dependencies: model_dep)
script_dep = declare_dependency(link_with: script_lib, include_directories: '.', dependencies: model_dep)

foreach name : ['answering', 'attempts', 'computer', 'duel', 'loopholes', 'match', 'points', 'save', 'seats', 'setup', 'silent-slap', 'whole-games']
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
