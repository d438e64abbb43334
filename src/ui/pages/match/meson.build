ui_sources += files(
  'commentary.c',
  'flying-cards.c',
  'match-page.c',
  'match-view.c',
  'played-hands-page.c',
  'seat-button.c',
  'seat-keys.c',
  'seat-layout.c',
  'seat-pile.c',
  'seat-row.c',
  'seat-view.c',
  'setup-page.c',
)
