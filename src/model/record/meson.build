model_sources += files(
  'attempt.c',
  'coach.c',
  'hand-entry.c',
  'journal.c',
  'progress.c',
  'streak.c',
)
