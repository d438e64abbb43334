# Programs for maintainers; none is installed.
pack_table_tool = executable('pack-table', 'pack-table.c', dependencies: core_dep)
