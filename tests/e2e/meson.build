# Each test-NAME.c, with the options of the desktop that it runs on.
e2e_tests = {
  'by-ear': ['--orca'],
  'help': ['--orca'],
  'keyboards': [],
  'modes': [],
  'own-hand': [],
  'solver': [],
  'solver-orca': ['--orca'],
  'table': [],
  'walk': [],
  'wayland': ['--wayland'],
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
  'driver/speech.c',
  'driver/tool.c',
  'driver/tree.c',
  'driver/window.c',
  include_directories: include_dirs,
  dependencies: [core_dep, gio_dep, atspi_dep],
)

driver_dep = declare_dependency(
  link_with: driver_lib,
  include_directories: '.',
  dependencies: [core_dep, gio_dep, atspi_dep],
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

foreach name, desktop_options : e2e_tests
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [core_dep, driver_dep])
  test(
    name,
    desktop,
    args: [desktop_options, program, '--tap'],
    depends: [make24_exe, clock_library, compiled_schemas, catalogues],
    env: '--orca' in desktop_options ? orca_env : e2e_env,
    protocol: 'tap',
    suite: 'e2e',
    timeout: 900,
  )
endforeach

subdir('card-table')

run_target(
  'screenshots',
  command: [desktop, executable('take-screenshots', 'screenshots.c', dependencies: driver_dep)],
  depends: [make24_exe, clock_library, compiled_schemas],
  env: e2e_env + {'MAKE24_SCREENSHOTS': meson.project_source_root() / 'docs' / 'screenshots'},
)
