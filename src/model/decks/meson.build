model_sources += files(
  'deck-draft.c',
  'deck-entry.c',
  'deck-tally.c',
  'recipe-json.c',
  'sitting.c',
)
