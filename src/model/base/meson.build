model_sources += files(
  'atomic-write.c',
  'clock.c',
  'derived-properties.c',
  'json-util.c',
  'stopped-clock.c',
  'system-clock.c',
  'typed-name.c',
)
