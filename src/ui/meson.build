ui_sources = files(
  'application.c',
  'click-guard.c',
  'command-line.c',
  'compat.c',
  'focus-ring.c',
  'keys.c',
  'layout.c',
  'page-types.c',
  'page.c',
  'pages/daily-page.c',
  'pages/home-page.c',
  'pages/pack-page.c',
  'pages/play-page.c',
  'pages/preferences-page.c',
  'settings.c',
  'speech/announce.c',
  'speech/audience.c',
  'speech/narration.c',
  'speech/narrator.c',
  'speech/remarks.c',
  'speech/words.c',
  'table/confetti.c',
  'table/dealer.c',
  'table/motion.c',
  'table/place.c',
  'table/scorepad.c',
  'table/spread.c',
  'table/table-actions.c',
  'table/table-layout.c',
  'table/table.c',
  'table/token.c',
  'undo-offer.c',
  'widgets/art.c',
  'widgets/calendar.c',
  'widgets/card.c',
  'widgets/choice-tile.c',
  'widgets/column.c',
  'widgets/day-banner.c',
  'widgets/felt.c',
  'widgets/fit-layout.c',
  'widgets/hand-tile.c',
  'widgets/suit.c',
  'widgets/tile-grid.c',
  'widgets/tool-button.c',
  'widgets/util.c',
  'widgets/wrap.c',
  'widgets/zoom-layout.c',
  'window.c',
)

subdir('card-table')
subdir('solver')
subdir('help')

ui_resources = gnome.compile_resources(
  'resources',
  'resources.gresource.xml',
  source_dir: [meson.current_source_dir(), meson.project_source_root() / 'data'],
  c_name: 'm24',
)

ui_deps = [model_dep, gtk_dep, adwaita_dep]
ui_lib = static_library('ui', ui_sources, ui_resources, dependencies: ui_deps)

# Whole, because nothing refers to the resources, which register themselves.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)

make24_exe = executable('make24', 'main.c', dependencies: ui_dep, install: true)
