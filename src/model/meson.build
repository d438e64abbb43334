model_sources = files(
  'autosave.c',
  'clock.c',
  'daily-mode.c',
  'day-sheet.c',
  'game-load.c',
  'game.c',
  'hints.c',
  'history.c',
  'json-read.c',
  'lesson-mode.c',
  'mode.c',
  'own-hand-mode.c',
  'pack-mode.c',
  'progress.c',
  'round-json.c',
  'round.c',
  'run-mode.c',
  'save-backups.c',
  'save-file.c',
  'save-folder.c',
  'save-format.c',
  'save-recovery.c',
  'save-slot.c',
  'save-text.c',
  'saveable.c',
  'stopped-clock.c',
  'streak.c',
  'system-clock.c',
)

subdir('card-table')
subdir('solver')

model_lib = static_library('model', model_sources, dependencies: [core_dep, gio_dep, json_dep])

model_dep = declare_dependency(link_with: model_lib, dependencies: [core_dep, gio_dep, json_dep])
