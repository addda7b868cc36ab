#!/bin/sh
# Starts Pocket Aces on any ARMv7 Linux. Any arguments are passed on to the game.

here=$(dirname "$(readlink -f "$0")")
game="$here/pocket-aces.armv7"
loader=/lib/ld-linux-armhf.so.3

# The system's glibc is used if it is as new as ours, since its display and sound libraries may need it.
case $("$loader" --version 2>/dev/null) in
  *"version 2.3"[6-9]* | *"version 2."[4-9][0-9]*)
    "$loader" --library-path "$here/_internal" --list "$here/_internal/libpython3.11.so.1.0" >/dev/null 2>&1 &&
      exec "$loader" "$game" "$@"
    ;;
esac

# A musl system's sound library cannot be loaded beside glibc, but its player can be run.
if [ ! -e "$loader" ] && command -v aplay >/dev/null; then
  export POCKET_ACES_PLAYER="${POCKET_ACES_PLAYER:-aplay -q -t raw -f S16_LE -r 44100 -c 2 -B 100000}"
fi

# PyInstaller runs itself again without the loader's --library-path, so the path goes in a variable.
export LD_LIBRARY_PATH="$here/libc${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
loader="$here/libc/ld-linux-armhf.so.3"
[ -x "$loader" ] || chmod +x "$loader"
exec "$loader" "$game" "$@"
