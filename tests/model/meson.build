player_dep = declare_dependency(
  link_with: static_library('player', 'player.c', 'classroom/pupils.c', dependencies: [words_dep, core_helpers_dep]),
  include_directories: ['.', 'classroom'],
  dependencies: [words_dep, core_helpers_dep],
)
game_run_dep = declare_dependency(
  link_with: static_library('game-run', 'save/game-run.c', dependencies: player_dep),
  include_directories: 'save',
  dependencies: player_dep,
)
script_dep = declare_dependency(
  link_with: static_library('script', 'match/script.c', dependencies: [words_dep, core_helpers_dep]),
  include_directories: 'match',
  dependencies: [words_dep, core_helpers_dep],
)
watched_solver_dep = declare_dependency(
  link_args: ['-Wl,--wrap=m24_solver_find_answers', '-Wl,--wrap=m24_census_run'],
  dependencies: player_dep,
)

model_tests = {
  'base/derived-properties': model_dep,
  'classroom/advice': player_dep,
  'classroom/class-board': player_dep,
  'classroom/results': game_run_dep,
  'match/answering': script_dep,
  'match/computer': script_dep,
  'match/duel': script_dep,
  'match/fair-race': script_dep,
  'match/loopholes': script_dep,
  'match/match': script_dep,
  'match/points': script_dep,
  'match/points-from-a-set': [script_dep, player_dep],
  'match/results': script_dep,
  'match/save': script_dep,
  'match/seats': script_dep,
  'match/setup': script_dep,
  'match/silent-slap': script_dep,
  'match/whole-games': script_dep,
  'modes/courses': player_dep,
  'modes/daily': player_dep,
  'modes/decks': player_dep,
  'modes/modes': player_dep,
  'modes/practice': player_dep,
  'modes/properties': player_dep,
  'modes/sets': player_dep,
  'players/import-export': game_run_dep,
  'players/players': game_run_dep,
  'record/attempts': player_dep,
  'record/coach': player_dep,
  'progress/totals': player_dep,
  'round/hints': player_dep,
  'round/round': player_dep,
  'round/teaching': player_dep,
  'save/autosave': game_run_dep,
  'save/format': game_run_dep,
  'save/format-3': game_run_dep,
  'save/links': game_run_dep,
  'save/merge': game_run_dep,
  'save/migration': game_run_dep,
  'save/recovery': game_run_dep,
  'save/sync': game_run_dep,
  'solver/card-text': player_dep,
  'solver/solver-query': watched_solver_dep,
}

# Those with longer loops for `-m thorough`.
thorough_model_tests = [
  'classroom/advice',
  'match/computer',
  'match/fair-race',
  'match/loopholes',
  'match/save',
  'match/whole-games',
  'players/import-export',
  'players/players',
  'record/coach',
  'round/hints',
  'round/teaching',
  'save/autosave',
  'save/format',
  'save/sync',
]

foreach path, needs : model_tests
  name = path.replace('/', '-')
  test(
    name,
    executable('test-' + name, fs.parent(path) / 'test-@0@.c'.format(fs.name(path)), dependencies: needs),
    env: test_env,
    protocol: 'tap',
    args: ['--tap'],
    # That one is slow, and shows nothing new under the sanitizers or with another GLib.
    suite: [path == 'match/loopholes' ? 'fair-play' : 'model'] + (path in thorough_model_tests ? ['thorough'] : []),
    timeout: 900,
  )
endforeach
