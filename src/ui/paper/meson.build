ui_sources += files(
  'sheet-output.c',
  'sheet-painter.c',
  'printer.c',
  'sheet-hands.c',
  'sheet.c',
)
