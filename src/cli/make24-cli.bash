# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later

_make24_cli() {
  local current=${COMP_WORDS[COMP_CWORD]} words

  if ((COMP_CWORD == 1)); then
    words='solve check hands census daily --help --version'
  elif [[ ${COMP_WORDS[COMP_CWORD - 1]} =~ ^--(target|cards|max-card)$ || $current != -* ]]; then
    words=''
  else
    # The command's own help lists its options, in any language.
    words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _make24_cli make24-cli
