model_sources += files(
  'clock.c',
  'json-read.c',
  'stopped-clock.c',
  'system-clock.c',
)
