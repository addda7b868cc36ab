#!/bin/bash
# Starts Pocket Aces from PortMaster. Any arguments are passed on to the game.
# shellcheck disable=SC1090,SC1091,SC2154  # control.txt supplies the variables and functions

XDG_DATA_HOME=${XDG_DATA_HOME:-$HOME/.local/share}

# Each firmware keeps PortMaster in one of these. Its scripts expect the folder under this name.
for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster "$XDG_DATA_HOME/PortMaster" \
  /roms/ports/PortMaster; do
  [ -d "$controlfolder" ] && break
done

source "$controlfolder/control.txt"
[ -f "$controlfolder/mod_${CFW_NAME}.txt" ] && source "$controlfolder/mod_${CFW_NAME}.txt"
get_controls
# For a device that it does not know, PortMaster gives its whole database, which is more than Linux lets a
# variable of the environment hold. SDL reads that itself, from SDL_GAMECONTROLLERCONFIG_FILE.
[ "${#sdl_controllerconfig}" -lt 30000 ] || sdl_controllerconfig=

GAMEDIR="/$directory/ports/pocketaces"
BINARY="pocketaces.${DEVICE_ARCH}"

cd "$GAMEDIR" || exit 1
exec > >(tee "$GAMEDIR/log.txt") 2>&1
echo "Firmware: $CFW_NAME $CFW_VERSION, device: $DEVICE_NAME, $DEVICE_ARCH"

if [ ! -f "$BINARY" ]; then
  echo "There is no $BINARY: this port is for aarch64 firmware."
  pm_finish
  exit 1
fi
# Not every way of unzipping keeps this bit.
[ -x "$BINARY" ] || $ESUDO chmod +x "$BINARY"

mkdir -p "$GAMEDIR/conf"
export POCKET_ACES_DATA="$GAMEDIR/conf"
export POCKET_ACES_LOG=1
export CFW_NAME  # the default layout of the buttons follows the firmware
# The language is PortMaster's own, if one was chosen there, and then the firmware's.
POCKET_ACES_LANGUAGE="$(sed -n 's/.*"language": *"\([^"]*\)".*/\1/p' "$controlfolder/config/config.json" 2>/dev/null)
  $(batocera-settings-get system.language 2>/dev/null)"
export POCKET_ACES_LANGUAGE
[ -e "$GAMEDIR/conf/use-bundled-sdl" ] && export POCKET_ACES_SDL=bundled
export SDL_GAMECONTROLLERCONFIG="$sdl_controllerconfig"

# Some firmware has a compositor, which would open a window. A subcommand, or a size, is left as it is.
[[ "$1" == [!-]* || " $*" == *" --size"* ]] || set -- --fullscreen "$@"

# With no -c it sends no keys, and only ends the game on Select with Start.
$GPTOKEYB "$BINARY" &
pm_platform_helper "$GAMEDIR/$BINARY"
"./$BINARY" "$@"
status=$?

pm_finish
exit $status
