core_sources += files(
  'all-ways.c',
  'answer-ranking.c',
  'answer-equality.c',
  'card-subset.c',
  'census.c',
  'hint-plan.c',
  'ranking-weights.c',
  'search.c',
  'solver.c',
  'tactic.c',
  'tree-builder.c',
)
