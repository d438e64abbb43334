# The wording needs no GTK, so the model's tests read its events through it.
words_lib = static_library(
  'words',
  'brief-narration.c',
  'child-words.c',
  'class-words.c',
  'deck-words.c',
  'match-names.c',
  'match-words.c',
  'mode-words.c',
  'narration.c',
  'prompts.c',
  'record-words.c',
  'dealer-words.c',
  'solver-words.c',
  'tally.c',
  'hint-words.c',
  'math-words.c',
  dependencies: model_dep,
)
words_dep = declare_dependency(link_with: words_lib, dependencies: model_dep)

ui_sources += files(
  'announce.c',
  'screen-reader-probe.c',
  'narrator.c',
  'braille-name.c',
)
