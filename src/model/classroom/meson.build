model_sources += files(
  'request-text.c',
  'class-board.c',
  'worksheet.c',
)
