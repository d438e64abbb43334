core_lib = static_library(
  'core',
  'deck.c',
  'random.c',
  include_directories: include_dirs,
  dependencies: [glib_dep, math_dep],
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: include_dirs,
  dependencies: [glib_dep, math_dep],
)
