core_sources += files(
  'difficulty-weights.c',
  'difficulty.c',
  'solving-effort.c',
  'hint.c',
  'model-player.c',
)
