ui_sources += files(
  'click-guard.c',
  'commands.c',
  'compat.c',
  'file-chooser.c',
  'focus-ring.c',
  'icon-loader.c',
  'key-layout.c',
  'keys.c',
  'menu-key.c',
  'narrow-header.c',
  'portal.c',
  'settings.c',
)
