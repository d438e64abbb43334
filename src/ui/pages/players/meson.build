ui_sources += files(
  'import-export-box.c',
  'players-page.c',
)
