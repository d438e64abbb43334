ui_sources += files(
  'article.c',
  'pack-facts.c',
  'example-hands.c',
  'help-page.c',
  'key-list.c',
  'pack-overview.c',
  'focusable-text.c',
  'shortcuts-page.c',
  'topics.c',
  'article-builder.c',
)
