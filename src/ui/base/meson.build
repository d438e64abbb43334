ui_sources += files(
  'compat.c',
  'double-click-guard.c',
  'file-chooser.c',
  'key-commands.c',
  'key-layout.c',
  'key-listener.c',
  'visible-focus.c',
  'settings.c',
)
