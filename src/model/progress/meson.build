model_sources += files(
  'milestones.c',
  'suggestion.c',
  'statistics.c',
)
