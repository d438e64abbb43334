model_sources += files(
  'deck-draft.c',
  'deck-entry.c',
  'deck-session.c',
  'deck-spec-json.c',
  'own-decks.c',
)
