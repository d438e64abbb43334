# Programs for maintainers; none is installed.
pack_table_tool = executable('pack-table', 'pack-table.c', dependencies: core_dep)
catalog_tool = executable('catalog', 'catalog.c', dependencies: core_dep)

regression_lib = static_library(
  'regression',
  'regression.c',
  'sample.c',
  'table-file.c',
  'times.c',
  dependencies: core_dep,
)
regression_dep = declare_dependency(link_with: regression_lib, dependencies: core_dep)

fit_weights_tool = executable('fit-weights', 'fit-weights.c', dependencies: regression_dep)
fit_answers_tool = executable('fit-answers', 'fit-answers.c', dependencies: regression_dep)
