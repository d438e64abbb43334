model_sources += files(
  'order-text.c',
  'showing.c',
  'worksheet.c',
)
