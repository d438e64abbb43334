model_sources += files(
  'list-draft.c',
  'own-sets.c',
  'set-job.c',
  'set-json.c',
)
