# The wording needs no GTK, so the model's tests read its events through it.
words_lib = static_library(
  'words',
  'brief.c',
  'child-words.c',
  'class-words.c',
  'deck-words.c',
  'match-names.c',
  'match-words.c',
  'mode-words.c',
  'narration.c',
  'prompts.c',
  'record-words.c',
  'remarks.c',
  'solver-words.c',
  'tally.c',
  'teaching.c',
  'words.c',
  dependencies: model_dep,
)
words_dep = declare_dependency(link_with: words_lib, dependencies: model_dep)

ui_sources += files(
  'announce.c',
  'audience.c',
  'narrator.c',
  'quiet-name.c',
)
