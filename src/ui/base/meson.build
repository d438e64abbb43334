ui_sources += files(
  'click-guard.c',
  'compat.c',
  'focus-ring.c',
  'key-layout.c',
  'keys.c',
  'settings.c',
)
