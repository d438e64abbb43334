ui_sources += files(
  'pdf.c',
  'pen.c',
  'printer.c',
  'sheet-hands.c',
  'sheet.c',
)
