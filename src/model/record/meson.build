model_sources += files(
  'assessment.c',
  'attempts.c',
  'coach.c',
  'days.c',
  'hand-item.c',
  'marks.c',
  'mergeable-facts.c',
  'record.c',
  'set-marks.c',
)
