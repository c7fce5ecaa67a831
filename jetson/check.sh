#!/bin/sh
# Checks the shell scripts and the unit. The unit is verified in a scratch root, where its command exists.
set -eu
cd "$(dirname "$0")"
shellcheck ./*.sh ../.ci/run

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
install -D /bin/true "$root/usr/local/bin/mdd-edge"
install -D -m 0644 mdd-edge.service "$root/etc/systemd/system/mdd-edge.service"
mkdir -p "$root/usr/lib/systemd"
cp -r /lib/systemd/system "$root/usr/lib/systemd/"
ln -s usr/lib "$root/lib"
# It only warns of a misspelled setting, so any output is a failure.
complaints=$(systemd-analyze verify --root="$root" mdd-edge.service 2>&1) && [ -z "$complaints" ] && exit
echo "$complaints" >&2
exit 1
