# A bare Debian 12 in a scratch folder, for the checks that prove a list of packages whole. It is
# sourced after common.sh, needs root, and takes its packages from where this system does.
# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh sets root and scratch.

# Makes $scratch/bare, with the source in "/home/my games".
make_bare_debian() {
  local mirror

  [ "$(id -u)" -eq 0 ] || die "run this as root: it uses debootstrap and chroot."
  install_packages try bare
  make_scratch
  # shellcheck disable=SC2016 # The format is apt's.
  mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
  debootstrap --variant=minbase bookworm "$scratch/bare" ${mirror:+"$mirror"} >"$scratch/log" ||
    die "$(tail "$scratch/log")"
  printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$scratch/bare/usr/sbin/policy-rc.d"
  echo force-unsafe-io >"$scratch/bare/etc/dpkg/dpkg.cfg.d/scratch"
  cp /etc/hosts "$scratch/bare/etc"
  copy_source "$scratch/bare/home/my games"
}

# inside FOLDER SCRIPT: runs it there. Its mounts and processes end with it.
inside() {
  # shellcheck disable=SC2016 # The inner shell expands them.
  unshare --mount --pid --fork --kill-child sh -ec '
    mount --bind "$1" "$1"
    mount -t proc proc "$1/proc"
    mount --rbind /dev "$1/dev"
    exec chroot "$1" env -i HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
      PATH=/usr/sbin:/usr/bin:/usr/games bash -euc "cd \"/home/my games\"; $2"' sh "$@"
}
