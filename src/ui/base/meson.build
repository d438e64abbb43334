ui_sources += files(
  'compat.c',
  'double-click-guard.c',
  'file-chooser.c',
  'key-commands.c',
  'key-layout.c',
  'key-listener.c',
  'settings.c',
  'visible-focus.c',
)
