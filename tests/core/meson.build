core_helpers_lib = static_library(
  'core-helpers',
  'brute-force.c',
  'normal-form.c',
  'sets.c',
  'trees.c',
  dependencies: core_dep,
)
core_helpers_dep = declare_dependency(
  link_with: core_helpers_lib,
  include_directories: '.',
  dependencies: core_dep,
)

core_tests = [
  'deal/day',
  'deal/hand-generator',
  'deal/hand-set',
  'deal/pack',
  'grade/difficulty',
  'grade/hint',
  'math/card',
  'math/expr',
  'math/random',
  'math/rational',
  'math/rules',
  'parse/hand-list',
  'parse/typed',
  'parse/typed-steps',
  'solve/answer',
  'solve/census',
  'solve/solver',
  'solve/tactic',
]

# Those with longer loops for `-m thorough`.
thorough_core_tests = ['census', 'hand-generator', 'hint', 'rules', 'solver', 'typed-steps']

foreach path : core_tests
  name = fs.name(path)
  test(
    name,
    executable('test-' + name, fs.parent(path) / f'test-@name@.c', dependencies: core_helpers_dep),
    env: test_env,
    protocol: 'tap',
    args: ['--tap'],
    suite: ['core'] + (name in thorough_core_tests ? ['thorough'] : []),
    timeout: 300,
  )
endforeach
