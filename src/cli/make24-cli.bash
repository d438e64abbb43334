# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later

_make24_cli() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words

  if ((COMP_CWORD == 1)); then
    words='solve check hands census daily deal --help --version'
  elif [[ $previous == --set ]]; then
    mapfile -t COMPREPLY < <(compgen -f -- "$current")
    return
  elif [[ $previous == --deck ]]; then
    words='first-sums up-to-twenty times-tables three-cards classic full-deck big-numbers
      five-cards six-numbers integers fractions powers'
  elif [[ $previous == --level ]]; then
    words='easy medium hard'
  elif [[ $previous == --tactic ]]; then
    words='fraction cancel add-up come-back top-up partner pairs divide-down'
  elif [[ $previous =~ ^--(target|cards|max-card|ops|table|large|count|seed)$ || $current != -* ]]; then
    words=''
  else
    # The command's own help lists its options, in any language.
    words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _make24_cli make24-cli
