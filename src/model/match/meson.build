model_sources += files(
  'common-rules.c',
  'computer-strategy.c',
  'duel.c',
  'match-json.c',
  'match-setup-json.c',
  'match-setup.c',
  'match-state.c',
  'match-store.c',
  'match.c',
  'points.c',
  'seat.c',
  'silent-slap.c',
)
