ui_sources += files(
  'chart.c',
  'nut-store.c',
  'recent-row.c',
  'record-page.c',
  'record-tiles.c',
)
