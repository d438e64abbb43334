model_sources += files(
  'autosave.c',
  'migration.c',
  'save-files.c',
  'save-folder.c',
  'save-format.c',
  'save.c',
  'saveable.c',
)
