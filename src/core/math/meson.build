core_sources += files(
  'arena.c',
  'card.c',
  'expr.c',
  'hand.c',
  'random.c',
  'rational.c',
  'rules.c',
)
