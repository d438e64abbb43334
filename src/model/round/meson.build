model_sources += files(
  'hints.c',
  'history.c',
  'round-json.c',
  'round.c',
)
