#!/bin/sh
# Starts Pocket Aces from Onion's list of apps, in App/PocketAces.

here=$(dirname "$(readlink -f "$0")")
card=$(dirname "$(dirname "$here")")

export POCKET_ACES_DEVICE=miyoo POCKET_ACES_LOG=1
export POCKET_ACES_DATA="$card/Saves/CurrentProfile/saves/PocketAces"
# Onion names a language by its file, such as "de.lang", and Simplified Chinese is "ch.lang".
POCKET_ACES_LANGUAGE=$(sed -n 's/.*"language":[^"]*"\([^".]*\).*/\1/p' "$card/system.json" 2>/dev/null |
  sed 's/^ch$/zh-CN/')
export POCKET_ACES_LANGUAGE

# Onion gives an app OSS through a library of the vendor's, which also takes over the screen. So only the
# player is started with that library, and if it fails, the game is merely silent.
export SOUND_FOLDER="$here/pocket-aces" SOUND_PRELOAD="$LD_PRELOAD" SOUND_LIBRARIES="$LD_LIBRARY_PATH"
# shellcheck disable=SC2016  # the variables are read when the player starts
export POCKET_ACES_PLAYER='"$SOUND_FOLDER/libc/ld-linux-armhf.so.3" --preload "$SOUND_PRELOAD" \
  --library-path "$SOUND_FOLDER/libc:$SOUND_LIBRARIES" "$SOUND_FOLDER/play-oss"'
unset LD_PRELOAD LD_LIBRARY_PATH

exec sh "$here/pocket-aces/pocket-aces" "$@" >"$here/log.txt" 2>&1
