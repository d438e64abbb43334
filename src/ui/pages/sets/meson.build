ui_sources += files(
  'list-input.c',
  'set-maker.c',
  'set-page.c',
  'set-preview.c',
)
