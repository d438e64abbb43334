# Each floor is a static library that links only the floors below it.
subdir('core')
subdir('model')
subdir('cli')
subdir('tools')
subdir('ui')
