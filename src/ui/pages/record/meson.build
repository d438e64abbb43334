ui_sources += files(
  'chart.c',
  'hazelnut-jar.c',
  'recent-row.c',
  'record-page.c',
)
