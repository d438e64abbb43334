# Each test, with the options of its desktop and the suites that it is in besides e2e. The tests in
# "smoke" are run again under the sanitizers and on newer GTK, those in "speech" on Debian 13,
# those in "pairing" on newer GTK alone, and those in "thorough" with their long cases.
e2e_tests = {
  'braille': {'desktop': ['--orca'], 'suite': ['speech']},
  'by-ear': {'desktop': ['--orca'], 'suite': ['speech', 'thorough']},
  'card-table/keys': {'suite': ['thorough']},
  'card-table/orca': {'desktop': ['--orca'], 'suite': ['speech', 'thorough']},
  'card-table/screens': {'desktop': ['--motion'], 'suite': ['smoke']},
  'classroom': {},
  'classroom-orca': {'desktop': ['--orca'], 'suite': ['speech']},
  'controls-orca': {'desktop': ['--orca'], 'suite': ['speech']},
  'drag': {'suite': ['smoke']},
  'help': {},
  'help-orca': {'desktop': ['--orca'], 'suite': ['speech']},
  'keyboards': {'suite': ['thorough']},
  'modes': {},
  'never-mute': {'desktop': ['--motion', '--orca'], 'suite': ['pairing', 'speech']},
  'own-hand': {},
  'players': {},
  'portal': {'suite': ['pairing']},
  'preferences-orca': {'desktop': ['--orca'], 'suite': ['speech']},
  'results': {'suite': ['smoke']},
  'sets': {'suite': ['smoke']},
  'solver': {},
  'solver-orca': {'desktop': ['--orca'], 'suite': ['speech']},
  'sound': {'desktop': ['--audio', '--orca'], 'sources': sound_source},
  'switch': {'suite': ['smoke']},
  'table': {'desktop': ['--motion'], 'suite': ['smoke']},
  'walk': {'suite': ['thorough']},
  'wayland': {'desktop': ['--motion', '--wayland'], 'suite': ['smoke']},
}

atspi_dep = dependency('atspi-2', required: false, include_type: 'system')
if not atspi_dep.found()
  # The game builds without libatspi, but its tests cannot pass.
  test('e2e', env_program, args: ['pkg-config', '--print-errors', 'atspi-2'], suite: 'e2e')
  subdir_done()
endif

driver_lib = static_library(
  'driver',
  'driver/focus.c',
  'driver/game.c',
  'driver/hand.c',
  'driver/input.c',
  'driver/portal.c',
  'driver/speech.c',
  'driver/tool.c',
  'driver/tree.c',
  'driver/window.c',
  include_directories: include_dirs,
  dependencies: [model_dep, core_helpers_dep, atspi_dep],
)

driver_dep = declare_dependency(
  link_with: driver_lib,
  include_directories: '.',
  dependencies: [model_dep, core_helpers_dep, atspi_dep],
)

clock_library = shared_module(
  'clock-shift',
  'driver/clock-shift.c',
  override_options: ['b_sanitize=none', 'b_coverage=false'],
)

e2e_env = test_env + {
  'MAKE24_CLOCK_LIBRARY': clock_library.full_path(),
  'MAKE24_PROGRAM': make24_exe.full_path(),
  'MAKE24_SCREENSHOTS': meson.project_build_root() / 'screenshots',
}

# Telling the leak that Orca provokes in GTK 4.8 from any other takes the slow, exact stack traces.
orca_env = e2e_env + {
  'ASAN_OPTIONS': test_env['ASAN_OPTIONS'] + ':fast_unwind_on_malloc=0:malloc_context_size=5',
}

rig_dep = declare_dependency(
  link_with: static_library('rig', 'card-table/rig.c', dependencies: [model_dep, driver_dep]),
  dependencies: [model_dep, driver_dep],
)

foreach path, options : e2e_tests
  name = path.replace('/', '-')
  desktop_options = options.get('desktop', [])
  source = fs.parent(path) / 'test-@0@.c'.format(fs.name(path))
  program = executable('test-' + name, source, options.get('sources', []), dependencies: [rig_dep, player_dep, math_dep])
  test(
    name,
    desktop,
    args: [desktop_options, program, '--tap'],
    depends: [make24_exe, clock_library, compiled_schemas, catalogues],
    env: '--orca' in desktop_options ? orca_env : e2e_env,
    priority: name in ['walk', 'card-table-orca'] ? 3 : 1, # the longest go first
    protocol: 'tap',
    suite: ['e2e'] + options.get('suite', []),
    timeout: 900,
  )
endforeach

run_target(
  'screenshots',
  command: [desktop, executable('take-screenshots', 'screenshots.c', dependencies: [player_dep, driver_dep])],
  depends: [make24_exe, clock_library, compiled_schemas],
  env: e2e_env + {'MAKE24_SCREENSHOTS': meson.project_source_root() / 'docs' / 'screenshots'},
)
