# What the scripts in this folder share. It is sourced, by scripts one folder below the top.
# shellcheck shell=bash

set -euo pipefail

root=$(CDPATH='' cd -- "$(dirname -- "$(readlink -f -- "$0")")/.." && pwd -P)

say() {
  printf '%s\n' "$*" >&2
}

die() {
  say "${0##*/}: $*"
  exit 1
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo -- "$@"
  else
    die "there is no sudo here. Run this as root, then try again: $*"
  fi
}

# list_packages GROUP…: prints the name and purpose of each package in those groups.
list_packages() {
  local group
  for group; do
    sed -n "s/^$group  *//p" "$root/build-aux/packages.txt"
  done
}

is_installed() {
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -x installed >/dev/null
}

# install_packages GROUP…: installs what is missing of them, or names them where there is no apt.
install_packages() {
  local name missing=()

  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "This system has no apt. If what follows fails, install its equivalents of these:"
    list_packages "$@" | sed 's/^/  /' >&2
    return
  fi

  while read -r name _; do
    is_installed "$name" || missing+=("$name")
  done < <(list_packages "$@")
  [ ${#missing[@]} -gt 0 ] || return 0

  say "Installing with apt: ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  as_root apt-get -qq update >&2 || say "Could not refresh every package list; trying anyway."
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 \
    install --no-install-recommends "${missing[@]}" </dev/null >&2
}

# configure FOLDER NAME=VALUE…: makes a build folder with these options, or gives them to the one
# that is there. It costs little when they are set already.
configure() {
  local folder=$1 option current
  shift

  if [ ! -f "$folder/build.ninja" ]; then
    meson setup "${@/#/-D}" "$folder" "$root" >&2
  elif ! grep -qsxF "Source=$root" "$folder"/src/*-uninstalled.ini; then
    say "The source has moved since $folder was made; making it again."
    meson setup --wipe "${@/#/-D}" "$folder" "$root" >&2
  else
    current=$(meson configure "$folder" | awk '{ print $1 "=" $2 }')
    for option; do
      if ! grep -qixF "$option" <<<"$current"; then
        meson configure "${@/#/-D}" "$folder" >&2
        break
      fi
    done
  fi
}

# run_tests FOLDER ARGUMENT…: many tests wait on a window, so more run at once than there are cores.
run_tests() {
  meson test --print-errorlogs --num-processes $(($(nproc) + 2)) -C "$@"
}

# Sets $scratch to a new folder, which goes when the script ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf --one-file-system "$scratch"' EXIT
}

# copy_source FOLDER: the files that git would take, with the changes not yet committed.
copy_source() {
  mkdir -p "$1"
  git -C "$root" ls-files -z --cached --others --exclude-standard |
    tar -C "$root" --null --files-from - --ignore-failed-read --create | tar -C "$1" --extract
}

# wait_until COMMAND…: fails after a minute.
wait_until() {
  local deadline=$((SECONDS + 60))
  until "$@"; do
    [ "$SECONDS" -lt "$deadline" ] || die "gave up waiting for: $*"
    sleep 0.1
  done
}
