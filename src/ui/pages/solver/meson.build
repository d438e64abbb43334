ui_sources += files(
  'answer-chart.c',
  'answers-page.c',
  'card-picker.c',
  'census-page.c',
  'solver-page.c',
  'sum-tree.c',
  'way-row.c',
  'way-list-view.c',
)
