model_sources = files('import.c', 'players.c', 'profile.c')

# Each folder uses only those before it.
subdir('base')
subdir('save')
subdir('roster')
subdir('round')
subdir('record')
subdir('decks')
subdir('match')
subdir('solver')
subdir('modes')
subdir('review')
subdir('classroom')

model_lib = static_library('model', model_sources, dependencies: [core_dep, gio_dep, json_dep])

model_dep = declare_dependency(link_with: model_lib, dependencies: [core_dep, gio_dep, json_dep])
