ui_sources += files(
  'card-animation.c',
  'card-area.c',
  'card-drag.c',
  'card-place.c',
  'dealer.c',
  'guide-arrow.c',
  'merge-picture.c',
  'operator-bar.c',
  'scorepad.c',
  'table-layout.c',
  'table.c',
  'token-button.c',
)
