model_sources += files(
  'list-draft.c',
  'own-sets.c',
  'set-draft.c',
  'set-json.c',
)
