ui_sources += files(
  'click-guard.c',
  'compat.c',
  'file-chooser.c',
  'key-commands.c',
  'key-layout.c',
  'key-listener.c',
  'settings.c',
  'visible-focus.c',
)
