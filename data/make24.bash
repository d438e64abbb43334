# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later

_make24() {
  mapfile -t COMPREPLY < <(compgen -W '--card-table --daily --help --practice --solver --target --version' -- "$2")
}

complete -F _make24 make24
