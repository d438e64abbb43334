foreach name : ['help-facts', 'narration', 'words']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: ui_dep),
    env: test_env,
    protocol: 'tap',
    args: ['--tap'],
    suite: 'ui',
    timeout: 300,
  )
endforeach

frame_dep = declare_dependency(sources: files('frame.c'), include_directories: '.', dependencies: [ui_dep, player_dep])

test(
  'window',
  desktop,
  args: [executable('test-window', 'test-window.c', dependencies: [frame_dep, sitting_dep]), '--tap'],
  depends: compiled_schemas,
  env: test_env,
  protocol: 'tap',
  suite: 'ui',
  timeout: 300,
)

test_look = executable('test-look', 'test-look.c', dependencies: frame_dep)

test(
  'look',
  desktop,
  args: ['--size', '3840x2160', test_look, '--tap'],
  depends: [compiled_schemas, catalogues],
  env: test_env,
  protocol: 'tap',
  suite: 'ui',
  timeout: 900,
)

# The tightest sizes again in each language, with its word for Undo to prove that it is in use.
foreach locale, undo : {'de_DE': 'Rückgängig', 'es_ES': 'Deshacer', 'zh_CN': '撤销'}
  test(
    'look-' + locale,
    desktop,
    args: ['--locale', locale, test_look, '--tap', '-p', '/look/text'],
    depends: [compiled_schemas, catalogues],
    env: test_env + {'MAKE24_WORD_FOR_UNDO': undo},
    protocol: 'tap',
    suite: 'ui',
    timeout: 900,
  )
endforeach

subdir('keys')
subdir('match')
subdir('table')
subdir('solver')
