model_sources += files(
  'deck-draft.c',
  'deck-progress.c',
  'idle-dealer.c',
  'own-decks.c',
)
