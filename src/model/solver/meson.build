model_sources += files(
  'card-text.c',
  'census-job.c',
  'solver-query.c',
  'way-list.c',
)
