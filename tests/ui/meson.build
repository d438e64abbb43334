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
  'look',
  desktop,
  args: ['--size', '3840x2160', executable('test-look', 'test-look.c', dependencies: frame_dep), '--tap'],
  depends: [compiled_schemas, catalogues],
  env: test_env,
  protocol: 'tap',
  suite: 'ui',
  timeout: 900,
)
