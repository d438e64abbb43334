test_env += uninstalled_env
test_env += {'XDG_DATA_DIRS': ':'.join([meson.project_source_root() / 'data'] + system_data_dirs)}

# A test that needs a window runs as test(name, desktop, args: [program, '--tap'], …).
desktop = find_program('desktop')
