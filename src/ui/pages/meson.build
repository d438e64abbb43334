ui_sources += files(
  'daily-page.c',
  'focusable-text.c',
  'home-page.c',
  'pack-page.c',
  'page.c',
  'play-page.c',
  'preferences-page.c',
  'start-page.c',
  'worked-example.c',
  'wrapping-button.c',
)

subdir('classroom')
subdir('decks')
subdir('help')
subdir('match')
subdir('players')
subdir('record')
subdir('sets')
subdir('solver')
