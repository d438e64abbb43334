core_sources += files(
  'difficulty-weights.c',
  'difficulty.c',
  'effort.c',
  'hint.c',
  'model-player.c',
)
