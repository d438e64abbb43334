fs = import('fs')

test_env = {
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
}

subdir('support')
subdir('core')
subdir('cli')
subdir('tools')
subdir('model')
subdir('ui')
subdir('e2e')
subdir('packaging')
subdir('fuzz')
subdir('bench')
