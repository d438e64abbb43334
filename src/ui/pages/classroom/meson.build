ui_sources += files(
  'class-page.c',
  'worksheet-page.c',
)
