model_sources += files(
  'card-text.c',
  'inquiry.c',
  'survey.c',
  'verdict.c',
  'way-list.c',
  'way.c',
)
