model_sources += files(
  'attempt.c',
  'progress.c',
  'streak.c',
)
