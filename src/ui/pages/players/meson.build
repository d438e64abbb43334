ui_sources += files(
  'players-page.c',
  'import-export-box.c',
)
