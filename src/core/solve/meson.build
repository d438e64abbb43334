core_sources += files(
  'all-ways.c',
  'answer-equality.c',
  'answer-ranking.c',
  'census.c',
  'hint-plan.c',
  'ranking-weights.c',
  'search.c',
  'solver.c',
  'tactic.c',
)
