# Each layer is a static library that links only the layers below it.
subdir('core')
subdir('model')
subdir('cli')
subdir('tools')
subdir('ui')
