ui_sources += files(
  'class-page.c',
  'results-grid.c',
  'results-page.c',
  'worksheet-page.c',
)
