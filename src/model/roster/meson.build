model_sources += files(
  'player.c',
  'roster-file.c',
)
