model_sources += files(
  'class-report.c',
  'import-export.c',
  'player.c',
  'players.c',
  'profile.c',
)
