ui_sources += files(
  'click-guard.c',
  'commands.c',
  'compat.c',
  'focus-ring.c',
  'key-layout.c',
  'keys.c',
  'settings.c',
)
