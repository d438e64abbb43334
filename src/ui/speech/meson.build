# The wording needs no GTK, so the model's tests read its events through it.
words_lib = static_library(
  'words',
  'class-words.c',
  'dealer-words.c',
  'deck-words.c',
  'hint-words.c',
  'match-names.c',
  'match-words.c',
  'math-words.c',
  'mode-words.c',
  'narration.c',
  'record-words.c',
  'results-words.c',
  'set-words.c',
  'solver-words.c',
  dependencies: model_dep,
)
words_dep = declare_dependency(link_with: words_lib, dependencies: model_dep)

ui_sources += files(
  'announcement.c',
  'braille-name.c',
  'narrator.c',
  'old-controls.c',
  'screen-reader-probe.c',
)
