core_sources = []

# Each folder uses only those before it.
subdir('math')
subdir('parse')
subdir('solve')
subdir('grade')
subdir('deal')

core_lib = static_library(
  'core',
  core_sources,
  include_directories: include_dirs,
  dependencies: [glib_dep, math_dep],
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: include_dirs,
  dependencies: [glib_dep, math_dep],
)
