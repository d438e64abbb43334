model_sources += files(
  'class-advice.c',
  'class-board.c',
  'class-results.c',
  'follow-up.c',
  'hand-in.c',
  'results-csv.c',
  'worksheet.c',
)
