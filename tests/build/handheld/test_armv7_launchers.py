"""The small handhelds' launchers, with a stand-in for the game. `make device-check` runs the real one."""

import os
import subprocess
import sys

import pytest

from build.armv7.bundles import BUNDLES, LAUNCHER
from build.armv7.libc import copy_script
from build.package.tools import write_script
from game.engine.handhelds import HANDHELDS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they are shell scripts for Linux")


def install(device, folder, game):
    (folder / "pocket-aces").mkdir(parents=True)
    copy_script(f"{device}.sh", folder / LAUNCHER)
    write_script(folder / "pocket-aces/pocket-aces", game)
    return folder / LAUNCHER


def test_every_bundle_is_for_a_device_that_the_game_knows():
    assert BUNDLES.keys() == HANDHELDS.keys()


@pytest.mark.parametrize(("file", "language"), [("de.lang", "de"), ("ch.lang", "zh-CN"), (None, "")])
def test_onion_saves_with_the_profile_follows_its_language_and_keeps_its_library_from_the_game(
    tmp_path, file, language
):
    card = tmp_path / "SD card"
    app = card / BUNDLES["miyoo"].folder
    report = 'printf "%s|" "$POCKET_ACES_DATA" "$POCKET_ACES_LANGUAGE" "$LD_LIBRARY_PATH" "$SOUND_LIBRARIES"'
    launcher = install("miyoo", app, report)
    if file:
        (card / "system.json").write_text(f'{{\n\t"vol":\t8,\n\t"language":\t"{file}"\n}}')
    subprocess.run(["sh", launcher], env={"PATH": os.environ["PATH"], "LD_LIBRARY_PATH": "/v"}, check=True)
    assert (app / "log.txt").read_text() == f"{card}/Saves/CurrentProfile/saves/PocketAces|{language}||/v|"


@pytest.mark.slow
def test_at_a_closed_lid_funkey_calls_off_the_power_cut_until_the_game_has_saved(tmp_path):
    calls = tmp_path / "calls"
    game = f"""trap 'sleep 0.2; echo saved >>{calls}; exit' TERM
until grep -qs record {calls}; do sleep 0.02; done; kill -USR1 $PPID; while sleep 0.02; do :; done"""
    launcher = install("funkey", tmp_path / "opk", game)
    (tmp_path / "os").mkdir()
    for name in ("pid", "powerdown", "instant_play"):
        write_script(tmp_path / "os" / name, f'echo "{name} $1" >>{calls}')
    env = {"PATH": f"{tmp_path / 'os'}:{os.environ['PATH']}", "HOME": str(tmp_path)}
    with subprocess.Popen(["sh", launcher], env=env, start_new_session=True) as process:
        try:
            process.wait(20)
        finally:
            os.killpg(process.pid, 9)  # the launcher leaves a timer behind
    assert calls.read_text().splitlines() == ["pid record", "powerdown handle", "saved", "instant_play save"]
