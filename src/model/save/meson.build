model_sources += files(
  'save-backups.c',
  'save-file.c',
  'save-folder.c',
  'save-format.c',
  'save-slot.c',
  'save-text.c',
  'saveable.c',
)
