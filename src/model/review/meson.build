model_sources += files(
  'milestones.c',
  'record.c',
  'suggestion.c',
)
