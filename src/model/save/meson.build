model_sources += files(
  'autosave.c',
  'computer-id.c',
  'migration.c',
  'save-folder.c',
  'save-format.c',
  'save.c',
  'saveable.c',
)
