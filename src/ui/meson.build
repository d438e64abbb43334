ui_sources = files(
  'application.c',
  'command-line.c',
  'page-types.c',
  'router.c',
  'window.c',
)

if get_option('b_sanitize').contains('address')
  ui_sources += files('../../tests/support/leak-checker.c')
endif

# Each folder uses only those before it.
subdir('base')
subdir('speech')
subdir('sound')
subdir('widgets')
subdir('paper')
subdir('table')
subdir('pages')

ui_resources = gnome.compile_resources(
  'resources',
  'resources.gresource.xml',
  source_dir: [meson.current_source_dir(), meson.project_source_root() / 'data'],
  c_name: 'm24',
)

ui_deps = [words_dep, gtk_dep, adwaita_dep, gmodule_dep, pulse_headers_dep]
ui_lib = static_library('ui', ui_sources, ui_resources, dependencies: ui_deps)

# Whole, because nothing refers to the resources, which register themselves.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)

make24_exe = executable('make24', 'main.c', dependencies: ui_dep, install: true)
