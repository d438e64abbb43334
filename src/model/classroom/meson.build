model_sources += files(
  'class-board.c',
  'request-text.c',
  'worksheet.c',
)
