ui_sources += files(
  'article-builder.c',
  'article.c',
  'example-hands.c',
  'focusable-text.c',
  'help-page.c',
  'key-list.c',
  'pack-facts.c',
  'pack-overview.c',
  'shortcuts-page.c',
  'topics.c',
)
