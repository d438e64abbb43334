core_helpers_lib = static_library(
  'core-helpers',
  'brute-force.c',
  'normal-form.c',
  'trees.c',
  dependencies: core_dep,
)
core_helpers_dep = declare_dependency(
  link_with: core_helpers_lib,
  include_directories: '.',
  dependencies: core_dep,
)

core_tests = [
  'answer',
  'census',
  'day',
  'deck',
  'expr',
  'fitting',
  'grade',
  'hint',
  'pack',
  'random',
  'rational',
  'rules',
  'shoe',
  'solver',
  'steps',
  'tactic',
  'typed',
]

# Those with longer loops for `-m thorough`.
thorough_core_tests = ['census', 'hint', 'rules', 'shoe', 'solver', 'steps']

foreach name : core_tests
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [core_helpers_dep, regression_dep]),
    env: test_env,
    protocol: 'tap',
    args: ['--tap'],
    suite: ['core'] + (name in thorough_core_tests ? ['thorough'] : []),
    depends: [catalog_tool, pack_table_tool],
    timeout: 300,
  )
endforeach
