core_lib = static_library(
  'core',
  'deck.c',
  'expr-format.c',
  'expr.c',
  'hand.c',
  'hint.c',
  'position.c',
  'random.c',
  'rational.c',
  include_directories: include_dirs,
  dependencies: [glib_dep, math_dep],
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: include_dirs,
  dependencies: [glib_dep, math_dep],
)
