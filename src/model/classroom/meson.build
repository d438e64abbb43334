model_sources += files(
  'class-board.c',
  'worksheet.c',
)
