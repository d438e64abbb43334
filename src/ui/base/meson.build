ui_sources += files(
  'click-guard.c',
  'commands.c',
  'compat.c',
  'file-chooser.c',
  'focus-ring.c',
  'key-layout.c',
  'keys.c',
  'narrow-header.c',
  'settings.c',
)
