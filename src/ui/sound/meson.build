ui_sources += files(
  'cues.c',
  'sound.c',
  'speaker.c',
)
