model_sources += files(
  'deck-draft.c',
  'deck-entry.c',
  'own-decks.c',
  'deck-spec-json.c',
  'deck-session.c',
)
