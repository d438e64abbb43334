make24_cli = executable(
  'make24-cli',
  'arguments.c',
  'check.c',
  'daily.c',
  'main.c',
  'output.c',
  'solve.c',
  'sweep.c',
  dependencies: core_dep,
  install: true,
)
