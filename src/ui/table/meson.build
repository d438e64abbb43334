ui_sources += files(
  'confetti.c',
  'dealer.c',
  'motion.c',
  'place.c',
  'scorepad.c',
  'spread.c',
  'table-actions.c',
  'table-layout.c',
  'table.c',
  'token-button.c',
)
