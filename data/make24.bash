# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later

_make24() {
  local words='--card-table --count --cut-out --daily --date --deck --example --help --key --large
    --large-print --level --per-page --player --practice --results --seed --set --solver --sort
    --table --tactic --target --three-levels --title --version --worksheet'

  if [[ " ${COMP_WORDS[*]:1:COMP_CWORD-1} " == *' --results '* ]]; then
    set -- "$1" "$2" --results
  fi

  case ${3-} in
    --deck)
      words='first-sums up-to-twenty times-tables three-cards classic full-deck big-numbers
        five-cards six-numbers integers fractions powers'
      ;;
    --level) words='easy medium hard' ;;
    --tactic) words='fraction cancel add-up come-back top-up partner pairs divide-down' ;;
    --key) words='last none only' ;;
    --count | --date | --large | --per-page | --player | --seed | --table | --target | --title) words= ;;
    --results | --set | --worksheet)
      mapfile -t COMPREPLY < <(compgen -f -- "$2")
      return
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}

complete -F _make24 make24
