model_sources += files(
  'milestones.c',
  'practice-ending.c',
  'statistics.c',
  'suggestion.c',
)
