model_sources += files(
  'class-report.c',
  'import-export.c',
  'player.c',
  'players-file.c',
  'players.c',
  'profile.c',
)
