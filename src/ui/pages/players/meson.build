ui_sources += files(
  'players-page.c',
  'transfer-box.c',
)
