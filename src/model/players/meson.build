model_sources += files(
  'import.c',
  'player.c',
  'players.c',
  'profile.c',
  'roster.c',
)
