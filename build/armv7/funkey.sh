#!/bin/sh
# Starts Pocket Aces from its OPK file, on FunKey OS.

launcher=$(readlink -f "$0")

export POCKET_ACES_DEVICE=funkey POCKET_ACES_LOG=1
export POCKET_ACES_DATA="${HOME:-/mnt/FunKey}/.pocket-aces"
mkdir -p "$POCKET_ACES_DATA"

# A closed lid or a held power button sends SIGUSR1, and cuts the power 0.1 s later unless that is called off.
power_down() {
  powerdown handle
  (sleep 15; powerdown now) &  # even if the game hangs
  kill -TERM "$game"
  wait "$game"
  exec instant_play save sh "$launcher"  # which powers down, and starts this again at the next power-up
}

sh "$(dirname "$launcher")/pocket-aces/pocket-aces" "$@" >"$POCKET_ACES_DATA/log.txt" 2>&1 &
game=$!
trap power_down USR1
pid record $$
wait "$game"
status=$?
pid erase
exit $status
