core_sources += files(
  'all-ways.c',
  'answer-equality.c',
  'answer-ranking.c',
  'card-subset.c',
  'census.c',
  'hint-plan.c',
  'ranking-weights.c',
  'search.c',
  'solver.c',
  'spare-ranking.c',
  'tactic.c',
  'tree-builder.c',
)
