ui_sources += files(
  'compat.c',
  'double-click-guard.c',
  'file-chooser.c',
  'focus-ring.c',
  'icon-loader.c',
  'key-commands.c',
  'key-layout.c',
  'key-listener.c',
  'menu-key.c',
  'narrow-header.c',
  'portal.c',
  'settings.c',
)
