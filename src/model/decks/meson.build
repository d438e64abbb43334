model_sources += files(
  'deck-draft.c',
  'deck-entry.c',
  'own-decks.c',
  'recipe-json.c',
  'sitting.c',
)
