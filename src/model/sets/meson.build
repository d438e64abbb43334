model_sources += files(
  'own-sets.c',
  'set-draft.c',
  'set-json.c',
)
