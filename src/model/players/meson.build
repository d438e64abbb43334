model_sources += files(
  'import-export.c',
  'player.c',
  'players-file.c',
  'players.c',
  'profile.c',
)
