"""What is proved in each guest. A proof gets a folder that the guest shares, and one for its screens."""

import shutil
from pathlib import Path

import pygame

from build.devices import rehearsal
from build.devices.controls import KNOB, PAD
from build.devices.guest import boot
from build.devices.playing import Playing, differences
from build.devices.rehearsal import Stage
from build.devices.systems import BARE, GLES, Screen, System
from build.handheld import port
from build.handheld.stand_in import with_port
from build.package.tools import expect, say
from build.paths import DIST, FOLDER_BUILD

DUMPS = DIST / "device-check"

PC = System("amd64", GLES, Screen("bochs-display,xres=640,yres=480", "bochs", (640, 480)), 512)
HANDHELD = System("arm64", GLES, Screen("virtio-gpu-pci,xres=640,yres=480", "virtio_gpu", (640, 480)), 1024)
PANEL_32 = System("amd64", BARE, Screen("bochs-display,xres=320,yres=320", "bochs", (320, 320)), 128)
PANEL_16 = System("amd64", BARE, Screen("cirrus-vga", "cirrus", (320, 320), 16), 128)

_UDEV = "/lib/systemd/systemd-udevd --daemon --resolve-names=never; udevadm trigger; udevadm settle"
_ON_GLES = "video driver KMSDRM, 640x480, texture by opengles2"


def kmsdrm(shared: Path, dumps: Path) -> None:
    stages = _rehearse_for_gles(shared)
    program = _copy_folder_build(shared)
    with boot(PC, shared) as guest:
        PAD.plug_in(guest, shared)
        guest.run(_UDEV)
        game = Playing(guest, PAD, [str(program)], program.name, POCKET_ACES_DATA=str(shared / "data"))
        game.play(_ON_GLES, stages, 32, dumps)
        _switch_console(game, stages[-1], 32, dumps)
        game.press("quit")
        game.finish()


def launcher(sdl: str, shared: Path, dumps: Path) -> None:
    """Play the port through its launcher, on the "system" SDL or the "bundled" one."""
    card = with_port(shared / "card")
    stages = _rehearse_for_gles(shared)
    saves = shutil.copytree(shared / "data", card.game_folder / "conf")
    if sdl == "bundled":
        (saves / "use-bundled-sdl").touch()
    with boot(HANDHELD, shared) as guest:
        PAD.plug_in(guest, shared)
        guest.run(_UDEV)
        game = Playing(guest, PAD, ["bash", str(card.launcher)], port.PROGRAM, **card.env)
        game.play(f"using the {sdl}.*{_ON_GLES}", stages, 32, dumps)
        game.press("quit")
        game.finish()


def framebuffer(system: System, shared: Path, dumps: Path) -> None:
    stages = rehearsal.rehearse(shared / "data", system.screen.size, KNOB.nudge)
    program, depth = _copy_folder_build(shared), system.screen.depth
    with boot(system, shared) as guest:
        KNOB.plug_in(guest, shared)
        guest.run("rm -r /dev/dri")
        game = Playing(guest, KNOB, [str(program)], program.name, POCKET_ACES_DATA=str(shared / "data"))
        game.play(f"320x320, framebuffer /dev/fb0 at {depth} bits$", stages, depth, dumps)
        _switch_console(game, stages[-1], depth, dumps)
        guest.run(
            f"kill -STOP {game.process}; head -c 99999 /dev/urandom >/dev/fb0; kill -CONT {game.process}"
        )
        game.expect_picture(stages[-1], depth, dumps / "continued.png")
        say("  ok  the picture comes back after a stop, in which it was overwritten")
        guest.run(f"kill {game.process}")
        game.finish()
        lit = differences(guest.screen(), pygame.Surface(system.screen.size), depth)
        expect(
            0 < lit < 320 * 320 / 4, f"the console's text should be back on black, and {lit} pixels are lit"
        )
        say("  ok  the console's text is back")


def _copy_folder_build(shared: Path) -> Path:
    expect(FOLDER_BUILD.exists(), f"there is no {FOLDER_BUILD}: run `make exe`")
    return shutil.copytree(FOLDER_BUILD.parent, shared / "program") / FOLDER_BUILD.name


def _rehearse_for_gles(shared: Path) -> list[Stage]:
    """Rehearse with reduced motion, since an emulated processor has to draw each frame in place of a GPU."""
    return rehearsal.rehearse(shared / "data", PC.screen.size, PAD.nudge, animated=False)


def _switch_console(game: Playing, stage: Stage, depth: int, dumps: Path) -> None:
    game.guest.run("echo another console >/dev/tty2; timeout 30 chvt 2; sleep 1; rest")
    expect(differences(game.guest.screen(), stage.picture, depth), "the game stayed on the screen")
    game.guest.run("timeout 30 chvt 1; rest")
    game.expect_picture(stage, depth, dumps / "switched-back.png")
    say("  ok  the picture comes back after a switch of console")
