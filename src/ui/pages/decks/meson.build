ui_sources += files(
  'deck-editor-page.c',
  'deck-page.c',
  'decks-page.c',
)
