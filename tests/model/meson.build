subdir('card-table')
