model_sources = []

# Each folder uses only those before it.
subdir('base')
subdir('round')
subdir('record')
subdir('save')
subdir('decks')
subdir('sets')
subdir('match')
subdir('solver')
subdir('modes')
subdir('progress')
subdir('classroom')
subdir('players')

model_lib = static_library('model', model_sources, dependencies: [core_dep, gio_dep, json_dep])

model_dep = declare_dependency(link_with: model_lib, dependencies: [core_dep, gio_dep, json_dep])
