model_sources += files(
  'attempt.c',
  'coach.c',
  'day-book.c',
  'hand-entry.c',
  'journal.c',
  'progress.c',
  'recent.c',
  'streak.c',
)
