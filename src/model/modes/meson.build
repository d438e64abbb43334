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
  'request-text.c',
  'run-mode.c',
  'set-mode.c',
)
