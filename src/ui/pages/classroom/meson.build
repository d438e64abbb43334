ui_sources += files(
  'class-page.c',
  'sheet-preview.c',
  'worksheet-page.c',
)
