ui_sources += files(
  'article.c',
  'example-hands.c',
  'focusable-text.c',
  'help-page.c',
  'topics.c',
)
