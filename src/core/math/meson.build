core_sources += files(
  'arena.c',
  'card.c',
  'expr.c',
  'hand.c',
  'position.c',
  'random.c',
  'rational.c',
  'rules.c',
)
