model_sources += files(
  'progress.c',
  'streak.c',
)
