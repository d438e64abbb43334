model_sources += files(
  'history.c',
  'round-hints.c',
  'round-json.c',
  'round-moves.c',
  'round.c',
)
