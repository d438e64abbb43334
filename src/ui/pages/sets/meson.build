ui_sources += files(
  'hand-in-box.c',
  'list-input.c',
  'set-maker.c',
  'set-page.c',
  'set-preview.c',
)
