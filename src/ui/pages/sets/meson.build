ui_sources += files(
  'hand-in-box.c',
  'list-input.c',
  'list-tab.c',
  'set-maker.c',
  'set-page.c',
  'set-preview.c',
)
