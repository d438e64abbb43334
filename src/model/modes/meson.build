model_sources += files(
  'course-mode.c',
  'daily-mode.c',
  'deck-mode.c',
  'lesson-mode.c',
  'mode.c',
  'own-hand-mode.c',
  'pack-mode.c',
  'practice-mode.c',
  'replay-mode.c',
  'run-mode.c',
)
