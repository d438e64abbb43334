model_sources += files(
  'milestones.c',
  'suggestion.c',
  'totals.c',
)
