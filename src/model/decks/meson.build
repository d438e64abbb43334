model_sources += files(
  'deck-draft.c',
  'deck-progress.c',
  'own-decks.c',
  'request-json.c',
)
