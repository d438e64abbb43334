ui_sources += files(
  'chart.c',
  'recent-row.c',
  'record-page.c',
)
