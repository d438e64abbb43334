ui_sources += files(
  'announce.c',
  'audience.c',
  'match-names.c',
  'match-words.c',
  'narration.c',
  'narrator.c',
  'remarks.c',
  'save-words.c',
  'tally.c',
  'solver-words.c',
  'words.c',
)

# It needs no GTK, so the tests of the save read their notices through it.
save_words_source = files('save-words.c')
