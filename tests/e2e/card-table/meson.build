foreach name, desktop_options : {'keys': [], 'screens': [], 'orca': ['--orca']}
  program = executable('test-' + name, 'test-' + name + '.c', 'rig.c', dependencies: [model_dep, driver_dep])
  test(
    'card-table-' + name,
    desktop,
    args: [desktop_options, program, '--tap'],
    depends: [make24_exe, clock_library, compiled_schemas, catalogues],
    env: '--orca' in desktop_options ? orca_env : e2e_env,
    protocol: 'tap',
    suite: 'e2e',
    timeout: 900,
  )
endforeach
