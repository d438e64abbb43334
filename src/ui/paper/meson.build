ui_sources += files(
  'sheet-output.c',
  'sheet.c',
)
