model_sources += files(
  'atomic-write.c',
  'background.c',
  'clock.c',
  'derived-properties.c',
  'json-util.c',
  'system-clock.c',
)
