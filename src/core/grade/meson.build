core_sources += files(
  'difficulty-weights.c',
  'difficulty.c',
  'hint.c',
  'ideas.c',
  'model-player.c',
  'skills.c',
  'solving-effort.c',
)
