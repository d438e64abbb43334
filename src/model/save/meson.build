model_sources += files(
  'autosave.c',
  'save-backups.c',
  'save-event.c',
  'save-file.c',
  'save-folder.c',
  'save-format.c',
  'save-load.c',
  'save-recovery.c',
  'save-slot.c',
  'save-text.c',
  'save.c',
  'saveable.c',
)
