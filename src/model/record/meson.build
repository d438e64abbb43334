model_sources += files(
  'attempts.c',
  'coach.c',
  'days.c',
  'mergeable-facts.c',
  'hand-item.c',
  'marks.c',
  'record.c',
)
