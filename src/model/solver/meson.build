model_sources += files(
  'card-text.c',
  'inquiry.c',
  'survey.c',
  'surveyed-hand.c',
  'verdict.c',
  'way-list.c',
  'way.c',
)
