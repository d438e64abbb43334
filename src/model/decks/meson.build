model_sources += files(
  'deck-draft.c',
  'deck-entry.c',
  'idle-dealer.c',
  'own-decks.c',
)
