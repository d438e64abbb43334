benchmark(
  'solver',
  executable('bench-solver', 'bench-solver.c', dependencies: core_helpers_dep),
  timeout: 600,
)

benchmark('save', executable('bench-save', 'bench-save.c', dependencies: game_run_dep), timeout: 600)

benchmark(
  'window',
  desktop,
  args: executable('bench-window', 'bench-window.c', dependencies: frame_dep),
  depends: compiled_schemas,
  env: uninstalled_env,
  timeout: 900,
)

benchmark(
  'pages',
  desktop,
  args: executable('bench-pages', 'bench-pages.c', dependencies: frame_dep),
  depends: compiled_schemas,
  env: uninstalled_env,
  timeout: 900,
)
