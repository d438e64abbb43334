model_sources += files(
  'card-text.c',
  'solver-query.c',
  'census-job.c',
  'verdict.c',
  'way-list.c',
  'way.c',
)
