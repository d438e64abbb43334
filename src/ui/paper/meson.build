ui_sources += files(
  'sheet-hands.c',
  'sheet-output.c',
  'sheet-painter.c',
  'sheet.c',
)
