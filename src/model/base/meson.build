model_sources += files(
  'clock.c',
  'derived.c',
  'json-read.c',
  'name.c',
  'stopped-clock.c',
  'system-clock.c',
  'whole-file.c',
)
