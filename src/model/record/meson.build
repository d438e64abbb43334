model_sources += files(
  'attempts.c',
  'coach.c',
  'days.c',
  'facts.c',
  'hand-entry.c',
  'keys.c',
  'marks.c',
  'record.c',
)
