"""The two small handhelds: ARMv7 guests with no C library, a FAT card, and stand-ins for their firmware."""

import shutil
from pathlib import Path

from build.armv7.bundles import BUNDLES
from build.devices import rehearsal
from build.devices.controls import Keys
from build.devices.guest import Guest, boot
from build.devices.playing import Playing
from build.devices.rehearsal import Stage
from build.devices.systems import CARD, CARD_IMAGE, Screen, System
from build.package import tools
from build.package.tools import expect, say

# By qemu's names for the keys that each firmware sends.
MIYOO_KEYS = Keys(
    {"select": "spc", "prev": "e", "next": "t", "left": "left", "right": "right", "quit": "ctrl_r ret"}
)
FUNKEY_KEYS = Keys({"select": "a", "prev": "m", "next": "n", "left": "l", "right": "r"})
LOADER = "ld-linux-armhf.so.3"  # the name that the game's process has
_SAVES = {"miyoo": "Saves/CurrentProfile/saves/PocketAces", "funkey": "FunKey/.pocket-aces"}
# FunKey OS's commands note how they were called. Its player keeps what it gets, at the pace of real sound.
_FUNKEY_COMMANDS = r"""
mkdir /os; PATH=$PATH:/os;
for name in pid powerdown instant_play; do
 printf '#!/bin/sh\necho "%s $*" >>/tmp/called\n' $name >/os/$name; done;
printf '#!/bin/sh\nwhile head -c 17640 >/tmp/part && [ -s /tmp/part ]; do
 tr -d "\\000" </tmp/part | head -c 1 >>/tmp/heard; sleep 0.1; done\n' >/os/aplay; chmod +x /os/*
""".replace("\n", " ")


def system(size: tuple[int, int], megabytes: int, *modules: str) -> System:
    screen = Screen("virtio-gpu-device,xres={},yres={}".format(*size), "virtio_gpu", size)
    return System("armhf", (), screen, megabytes, modules)


def prepare(device: str, shared: Path, size: tuple[int, int]) -> list[Stage]:
    """Write the card, with the device's bundle and a save on it. Return the stages to play."""
    bundle, card = BUNDLES[device].file, tools.fresh(shared / "card")
    expect(bundle.exists(), f"there is no {bundle}: run `make armhf`")
    stages = rehearsal.rehearse(shared / "data", size, Keys.nudge)
    shutil.copytree(shared / "data", card / _SAVES[device])
    (shutil.unpack_archive if bundle.suffix == ".zip" else shutil.copy)(bundle, card)
    tools.run(tools.require("mkfs.vfat", "the system package dosfstools"), "-C", shared / CARD_IMAGE, "65536")
    mcopy = tools.require("mcopy", "the system package mtools")
    tools.run(mcopy, "-s", "-i", shared / CARD_IMAGE, *card.iterdir(), "::")
    return stages


def miyoo(shared: Path, dumps: Path) -> None:
    stages = [stage.turned_over() for stage in prepare("miyoo", shared, (640, 480))]
    app = f"{CARD}/{BUNDLES['miyoo'].folder}"
    with boot(system((640, 480), 128, "snd_aloop", "snd_pcm_oss"), shared) as guest:
        game = Playing(guest, MIYOO_KEYS, [f"{app}/launch.sh"], LOADER, log=f"{app}/log.txt")
        game.play("640x480, framebuffer /dev/fb0", stages, 32, dumps)
        sound = guest.run("cat /proc/asound/card0/pcm0p/sub0/hw_params")
        expect("OSS rate: 44100" in sound, f"the sound card is not in use through OSS:\n{sound}")
        say("  ok  sound goes to OSS")
        game.press("quit")
        game.finish()


def start_funkey(guest: Guest) -> Playing:
    """Start the OPK as the firmware's opkrun does."""
    guest.run(_FUNKEY_COMMANDS)
    # FunKey OS has swap on its card, and a far smaller kernel than Debian's, which takes half of this memory.
    guest.run(f"cd '{CARD}'; dd if=/dev/zero of=swap bs=1M count=32; mkswap swap; swapon swap; cd /")
    guest.run(f"mkdir /opk; mount -t squashfs -o loop,ro '{CARD}/{BUNDLES['funkey'].file.name}' /opk")
    log = f"{CARD}/{_SAVES['funkey']}/log.txt"
    return Playing(guest, FUNKEY_KEYS, ["/opk/launch.sh"], LOADER, log=log, HOME=f"{CARD}/FunKey")


def funkey(shared: Path, dumps: Path) -> None:
    stages = prepare("funkey", shared, (240, 240))
    with boot(system((240, 240), 64, "loop", "squashfs"), shared) as guest:
        game = start_funkey(guest)
        game.play("240x240, framebuffer /dev/fb0", stages, 32, dumps)
        expect(guest.run("wc -c </tmp/heard") != "0", "aplay was given only silence")
        say("  ok  sound goes to aplay")
        guest.run("kill -USR1 $(sed -n 's/^pid record //p' /tmp/called)")
        game.finish()
        called = guest.run("tail -n 2 /tmp/called").splitlines()
        expect(called == ["powerdown handle", "instant_play save sh /opk/launch.sh"], f"at the lid: {called}")
        say("  ok  a closed lid ends the game before the power is cut")
