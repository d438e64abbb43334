ui_sources += files(
  'chart.c',
  'ending-page.c',
  'hazelnut-jar.c',
  'recent-row.c',
  'record-page.c',
)
