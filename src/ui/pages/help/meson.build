ui_sources += files(
  'article.c',
  'example-hands.c',
  'help-page.c',
  'topics.c',
)
