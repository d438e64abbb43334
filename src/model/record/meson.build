model_sources += files(
  'attempt.c',
  'hand-entry.c',
  'progress.c',
  'streak.c',
)
