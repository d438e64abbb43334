model_sources += files(
  'autosave.c',
  'host.c',
  'migration.c',
  'save-folder.c',
  'save-format.c',
  'save.c',
  'saveable.c',
)
