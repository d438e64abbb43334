core_sources += files(
  'difficulty-weights.c',
  'difficulty.c',
  'hint.c',
  'ideas.c',
  'skills.c',
  'solving-effort.c',
)
