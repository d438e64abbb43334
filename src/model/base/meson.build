model_sources += files(
  'clock.c',
  'derived-properties.c',
  'json-util.c',
  'typed-name.c',
  'stopped-clock.c',
  'system-clock.c',
  'atomic-write.c',
)
