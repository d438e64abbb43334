solver_tests = {
  'card-text': [],
  'inquiry': ['-Wl,--wrap=m24_solver_find_answers', '-Wl,--wrap=m24_census_take'],
}

foreach name, link_args : solver_tests
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: player_dep, link_args: link_args),
    env: test_env,
    protocol: 'tap',
    args: ['--tap'],
    suite: 'model',
    timeout: 600,
  )
endforeach
