# A target is fuzz-NAME.c, its kept inputs in corpus/NAME, and a line here with what it links.
fuzz_targets = {
  'list': core_dep,
  'save': player_dep,
  'typed': core_helpers_dep,
}

foreach name, needs : fuzz_targets
  source = 'fuzz-' + name + '.c'

  test(
    name + '-corpus',
    executable('replay-' + name, source, 'replay.c', dependencies: needs),
    env: test_env,
    protocol: 'tap',
    args: ['--tap', meson.current_source_dir() / 'corpus' / name],
    suite: 'fuzz',
    timeout: 120,
  )

  # docs/development/checks.md says how to build and run these.
  if cc.get_id() == 'clang'
    executable(
      'fuzz-' + name,
      source,
      dependencies: needs,
      link_args: '-fsanitize=fuzzer',
      build_by_default: false,
    )
  endif
endforeach
