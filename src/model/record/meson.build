model_sources += files(
  'attempts.c',
  'coach.c',
  'days.c',
  'fact-tree.c',
  'hand-entry.c',
  'record-keys.c',
  'marks.c',
  'record.c',
)
