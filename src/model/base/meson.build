model_sources += files(
  'atomic-write.c',
  'clock.c',
  'derived-properties.c',
  'json-util.c',
  'system-clock.c',
)
