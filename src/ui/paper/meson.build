ui_sources += files(
  'paper-painter.c',
  'sheet-output.c',
  'sheet.c',
)
