model_sources += files(
  'hints.c',
  'history.c',
  'round-hints.c',
  'round-json.c',
  'round-moves.c',
  'round.c',
  'typed-steps.c',
)
