# Programs for maintainers; none is installed.
pack_table_tool = executable('print-pack-table', 'print-pack-table.c', dependencies: core_dep)
catalog_tool = executable('print-catalog', 'print-catalog.c', dependencies: core_dep)

regression_lib = static_library('regression', 'regression.c', 'table-file.c', dependencies: core_dep)
regression_dep = declare_dependency(link_with: regression_lib, dependencies: core_dep)

fit_difficulty_tool = executable('fit-difficulty', 'fit-difficulty.c', dependencies: regression_dep)
fit_answers_tool = executable('fit-answers', 'fit-answers.c', dependencies: regression_dep)
