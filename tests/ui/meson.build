frame_dep = declare_dependency(
  link_with: static_library('frame', 'frame.c', 'screens.c', dependencies: [ui_dep.partial_dependency(compile_args: true, includes: true), player_dep]),
  include_directories: '.',
  dependencies: [ui_dep, player_dep],
)
xkb_deps = [dependency('xkbcommon', required: false), dependency('xkbregistry', required: false)]

# GTK 4.8 leaks a motion event now and then when it is flooded. The sanitizers do not see into the
# libraries, so freed memory is also overwritten, which the C library skips for what it caches.
monkey_env = {
  'ASAN_OPTIONS': test_env['ASAN_OPTIONS'] + ':detect_leaks=0',
  'GLIBC_TUNABLES': 'glibc.malloc.tcache_count=0',
  'MALLOC_PERTURB_': '165',
}

# Each test, with what else it links and, if it opens a window, the options of its desktop.
ui_tests = {
  'base/key-commands': {},
  'contrast': {'desktop': [], 'suite': ['contrast', 'thorough']},
  'pages/help-facts': {},
  'input': {'desktop': ['--motion'], 'suite': 'monkey', 'env': monkey_env},
  'look': {'desktop': ['--motion', '--size', '3840x2160']},
  'pages/match': {'desktop': [], 'links': script_dep},
  'monkey': {'desktop': ['--motion'], 'suite': 'monkey', 'env': monkey_env},
  'paper/worksheet': {},
  'slips': {'desktop': []},
  'pages/set-maker': {'desktop': []},
  'pages/solver': {'desktop': []},
  'speech/math-words': {},
  'speech/narration': {},
  'speech/voice': {'suite': ['ui', 'thorough']},
  'table/table': {'desktop': []},
  'widgets/deal-picker': {'desktop': []},
  'window': {'desktop': [], 'links': game_run_dep},
}

if xkb_deps[0].found() and xkb_deps[1].found()
  ui_tests += {'base/key-layout': {'links': xkb_deps}}
else
  # The game builds without these, but its tests cannot pass.
  test('base-key-layout', env_program, args: ['pkg-config', '--print-errors', 'xkbcommon', 'xkbregistry'], suite: 'ui')
endif

ui_programs = {}
foreach path, options : ui_tests
  name = path.replace('/', '-')
  source = fs.parent(path) / 'test-@0@.c'.format(fs.name(path))
  program = executable('test-' + name, source, dependencies: [frame_dep, options.get('links', [])])
  ui_programs += {name: program}
  test(
    name,
    'desktop' in options ? desktop : program,
    args: ['desktop' in options ? [options['desktop'], program] : [], '--tap'],
    depends: [compiled_schemas, catalogues, make24_exe, make24_cli],
    env: test_env + {'MAKE24_PROGRAM': make24_exe.full_path(), 'MAKE24_CLI': make24_cli.full_path()} + options.get('env', {}),
    protocol: 'tap',
    suite: options.get('suite', 'ui'),
    priority: name in ['contrast', 'look', 'monkey'] ? 2 : 0, # the longest go first
    timeout: 900,
  )
endforeach

foreach seed : range(1, 7)
  test(
    'monkey-@0@'.format(seed),
    desktop,
    args: ['--motion', ui_programs['monkey'], '--tap', '-p', '/monkey/play'],
    depends: [compiled_schemas, catalogues],
    env: test_env + monkey_env + {'MAKE24_MONKEY': '@0@ 1'.format(seed)},
    protocol: 'tap',
    suite: seed <= 2 ? 'seeds' : ['seeds', 'thorough'],
    timeout: 900,
  )
endforeach

test(
  'high-contrast',
  desktop,
  args: [ui_programs['contrast'], '--tap'],
  depends: [compiled_schemas, catalogues],
  env: test_env + {'ADW_DEBUG_HIGH_CONTRAST': '1'},
  protocol: 'tap',
  suite: ['contrast', 'thorough'],
  priority: 2,
  timeout: 900,
)

# The tightest sizes and the voice again in each language. The first finds its word for Undo, to prove that it is in use.
foreach locale, undo : {'de_DE': 'Rückgängig', 'es_ES': 'Deshacer', 'zh_CN': '撤销'}
  foreach name, cases : {'look': '/look/text', 'speech-voice': '/voice/text'}
    test(
      name + '-' + locale,
      desktop,
      args: ['--locale', locale, ui_programs[name], '--tap', '-p', cases],
      depends: [compiled_schemas, catalogues],
      env: test_env + {'MAKE24_WORD_FOR_UNDO': undo},
      protocol: 'tap',
      suite: 'locales',
      timeout: 900,
    )
  endforeach
endforeach
