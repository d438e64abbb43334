ui_sources += files(
  'article.c',
  'facts.c',
  'hands.c',
  'help-page.c',
  'key-list.c',
  'pack-overview.c',
  'passage.c',
  'shortcuts-page.c',
  'topics.c',
  'typeset.c',
)
