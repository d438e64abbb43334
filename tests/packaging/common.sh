# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Shared by the checks that install the game somewhere and play it there.

# shellcheck source=build-aux/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../build-aux/common.sh"

need build run test ship
configure _build
quietly ninja -C _build tests/packaging/test-installed

work=$(mktemp -d -t make24-check.XXXXXX)
trap 'rm -rf --one-file-system "$work"' EXIT

# play PROGRAM: makes a hand, finds it again after a restart, and starts in German.
play() {
  MAKE24_PROGRAM=$1 tests/support/desktop _build/tests/packaging/test-installed
}

# solve COMMAND…: the command is a way to run make24-cli.
solve() {
  local answer
  answer=$(LC_ALL=C.UTF-8 "$@" solve 3 3 8 8)
  [[ $answer == '8 ÷ (3 − 8 ÷ 3) = 24' ]] || die "make24-cli answered: $answer"
}

# wrap NAME COMMAND…: writes $work/NAME, a program that passes its arguments on to the command.
wrap() {
  printf '#!/bin/bash\nexec %s "$@"\n' "$(printf '%q ' "${@:2}")" >"$work/$1"
  chmod +x "$work/$1"
}
