model_sources += files(
  'attempts.c',
  'coach.c',
  'days.c',
  'fact-tree.c',
  'hand-entry.c',
  'marks.c',
  'record.c',
)
