ui_sources += files(
  'double-click-guard.c',
  'key-commands.c',
  'compat.c',
  'file-chooser.c',
  'focus-ring.c',
  'icon-loader.c',
  'key-layout.c',
  'key-listener.c',
  'menu-key.c',
  'narrow-header.c',
  'portal.c',
  'settings.c',
)
