# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Shared by the project's scripts. Sourcing it moves to the top of the source tree.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Meson compiles through ccache where there is one. This lets every checkout share its results.
export CCACHE_NOHASHDIR=1 CCACHE_SLOPPINESS=locale

die() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# The manifest is named after the application.
application_id() {
  basename flatpak/*.json .json
}

# cache_path NAME: a place for something slow to make that outlives the checkout.
cache_path() {
  mkdir -p "${XDG_CACHE_HOME:-$HOME/.cache}/make24-build"
  echo "${XDG_CACHE_HOME:-$HOME/.cache}/make24-build/$1"
}

# lock_cache NAME: waits until no other checkout is using that part of the cache, and holds it until
# this script ends or closes descriptor 9.
lock_cache() {
  exec 9>"$(cache_path "$1.lock")"
  flock 9
}

# quietly COMMAND…: shows the output only if the command fails.
quietly() {
  local output
  output=$("$@" 2>&1) || { echo "$output" >&2 && return 1; }
}

# configure FOLDER [OPTION…]: sets a build folder up, unless that has been done.
configure() {
  [[ -e $1/build.ninja ]] || quietly meson setup "$@"
}

# build_and_test FOLDER [ARGUMENT…]: the arguments are those of `meson test`.
build_and_test() {
  # `meson test` builds only what a test says that it depends on.
  ninja --quiet -C "$1" || return
  # A test with a window spends half its time waiting for it.
  meson test --no-rebuild --print-errorlogs --num-processes $(($(nproc) * 2)) -C "$@"
}

# packages GROUP…: prints "PACKAGE PROBE" for each row of packages.txt in those groups.
packages() {
  local group package probe
  while read -r group package probe; do
    if [[ -n $group && " $* " == *" $group "* ]]; then echo "$package $probe"; fi
  done <build-aux/packages.txt
}

is_installed() {
  local package=$1 probe=$2
  if command -v apt-get >/dev/null; then
    dpkg-query --status "$package" 2>/dev/null | grep '^Status: .* installed$' >/dev/null
  elif [[ $probe == *.pc ]]; then
    pkg-config --exists "${probe%.pc}" 2>/dev/null
  else
    [[ $probe == - ]] || command -v "$probe" >/dev/null
  fi
}

# need GROUP…: installs the packages of those groups that are missing, or else names them.
need() {
  local package probe missing=() as_root=()
  while read -r package probe; do
    is_installed "$package" "$probe" || missing+=("$package")
  done < <(packages "$@")
  [[ ${#missing[@]} -gt 0 ]] || return 0

  command -v apt-get >/dev/null ||
    die "please install what Debian calls ${missing[*]}, then try again"
  if [[ $EUID -ne 0 ]]; then
    command -v sudo >/dev/null || die "please run this as root first: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi

  echo "Installing with apt-get: ${missing[*]}" >&2
  # One unreachable source need not stop the installation from the others.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

# debian_tree SUITE FOLDER PACKAGES [OPTION…]: unpacks a Debian system with those packages, which
# commas separate. The options are mmdebstrap's.
debian_tree() {
  mkdir -p "$2"
  mmdebstrap --quiet --variant=essential --include="$3" --dpkgopt=force-unsafe-io \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
    "${@:4}" "$1" - | tar -x -C "$2" --no-same-owner --no-same-permissions --exclude='./dev/*'
}

# package_list GROUP…: the packages of those groups, with commas between.
package_list() {
  packages "$@" | cut -d ' ' -f 1 | paste -s -d ,
}
