test_env += uninstalled_env
test_env += {'XDG_DATA_DIRS': ':'.join([meson.project_source_root() / 'data'] + system_data_dirs)}

# These matter only in a build with -Db_sanitize. The first lets a library be preloaded.
test_env += {
  'ASAN_OPTIONS': 'verify_asan_link_order=0',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp'),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# The desktop draws with cairo, and loading Mesa's software driver only to probe it is slow and leaks.
if gtk_dep.version().version_compare('>= 4.16')
  test_env += {'GDK_DISABLE': 'gl,vulkan'}
else
  test_env += {'GDK_DEBUG': 'gl-disable'}
endif

# A test that needs a window runs as test(name, desktop, args: [program, '--tap'], …).
desktop = find_program('desktop')

# Looks a tool up when the test runs, so a missing tool fails its test rather than the build.
env_program = find_program('env')
