model_sources += files(
  'import-export.c',
  'player.c',
  'players.c',
  'profile.c',
  'players-file.c',
)
