model_sources += files(
  'daily-mode.c',
  'day-sheet.c',
  'lesson-mode.c',
  'mode.c',
  'own-hand-mode.c',
  'pack-mode.c',
  'run-mode.c',
)
