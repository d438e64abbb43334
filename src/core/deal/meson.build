core_sources += files(
  'card-combinations.c',
  'catalog.c',
  'day.c',
  'deal-request.c',
  'deck-spec.c',
  'hand-generator.c',
  'hand-set.c',
  'ladder.c',
  'pack.c',
  'set-code.c',
)
