model_sources = files(
  'hints.c',
  'history.c',
  'json-read.c',
  'round-json.c',
  'round.c',
  'saveable.c',
)

subdir('card-table')

model_lib = static_library('model', model_sources, dependencies: [core_dep, gio_dep, json_dep])

model_dep = declare_dependency(link_with: model_lib, dependencies: [core_dep, gio_dep, json_dep])
