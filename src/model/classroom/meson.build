model_sources += files(
  'request-text.c',
  'showing.c',
  'worksheet.c',
)
