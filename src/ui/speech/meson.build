ui_sources += files(
  'announce.c',
  'audience.c',
  'narration.c',
  'narrator.c',
  'remarks.c',
  'tally.c',
  'words.c',
)
