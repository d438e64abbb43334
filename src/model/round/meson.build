model_sources += files(
  'guide.c',
  'history.c',
  'round-hints.c',
  'round-json.c',
  'round-moves.c',
  'round.c',
)
