core_sources += files(
  'all-ways.c',
  'answer-ranking.c',
  'answer.c',
  'card-subset.c',
  'census.c',
  'idea.c',
  'ranking-weights.c',
  'search.c',
  'solver.c',
  'tactic.c',
  'tree-builder.c',
)
