import json
import os
import stat
import subprocess
import sys
import zipfile
from datetime import date
from xml.etree import ElementTree

import pytest

from build.handheld import port
from build.handheld.stand_in import PAD_MAPPING, Device
from build.package import archives, notices
from build.package.tools import BuildError, write_script

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the port is built on Linux")

STAND_IN_GAME = """\
echo game >> ../../../calls
echo "in $PWD, saving in $POCKET_ACES_DATA, pad $SDL_GAMECONTROLLERCONFIG, given $1 $3"
echo "log $POCKET_ACES_LOG, sdl [$POCKET_ACES_SDL], on $CFW_NAME" >&2
exit 3"""


@pytest.fixture
def packed(tmp_path):
    port.write_files(tmp_path / "port", "2.17", date(2027, 1, 31))
    write_script(tmp_path / "port/pocketaces/pocketaces.aarch64", STAND_IN_GAME)
    (tmp_path / "port/pocketaces/screenshot.png").touch()
    notices.write(tmp_path / "port/pocketaces/licenses", [])
    archives.pack(tmp_path / "port", tmp_path / "pocketaces.zip")
    return tmp_path / "pocketaces.zip"


@pytest.fixture
def device(tmp_path, packed):
    device = Device(tmp_path / "SD card")
    device.set_up()
    port.unpack(packed, device.ports)
    return device


def launch(device, *arguments):
    env = {"PATH": os.environ["PATH"], **device.env}
    return subprocess.run(["bash", device.launcher, *arguments], env=env, capture_output=True).returncode


def test_the_launcher_follows_portmasters_order(device):
    assert launch(device, "--cards", "As Kd") == 3
    folder = device.game_folder
    assert device.take_calls() == [
        "control",
        "mod",
        "get_controls",
        "gptokeyb pocketaces.aarch64",
        f"pm_platform_helper {folder}/pocketaces.aarch64",
        "game",
        "pm_finish",
    ]
    assert (
        f"in {folder}, saving in {folder}/conf, pad {PAD_MAPPING}, given --fullscreen As Kd" in device.log()
    )
    assert "log 1, sdl [], on StandIn" in device.log()


@pytest.mark.slow
@pytest.mark.parametrize("exported", ["", "export "])
def test_a_whole_database_of_pads_is_kept_out_of_the_environment(device, exported):
    with (device.control_folder / "control.txt").open("a") as control:
        control.write(
            f"get_controls() {{ {exported}sdl_controllerconfig={PAD_MAPPING.replace(' ', '') * 6000}; }}"
        )
    assert launch(device) == 3
    assert "pad , given" in device.log()


@pytest.mark.parametrize(
    ("arguments", "given"),
    [("", "--fullscreen "), ("--size 640x480 --jog", "--size --jog"), ("advise video -", "advise -")],
)
def test_the_screen_is_filled_unless_a_size_or_a_subcommand_is_given(device, arguments, given):
    launch(device, *arguments.split())
    assert f"given {given}\n" in device.log()


def test_a_file_asks_for_the_bundled_sdl(device):
    launch(device)
    (device.game_folder / "conf/use-bundled-sdl").touch()
    launch(device)
    assert "sdl [bundled]" in device.log()
    assert "sdl []" not in device.log()


def test_another_architecture_is_told_so_and_handed_back_to_portmaster(device):
    device.set_up(arch="armhf")
    assert launch(device) == 1
    assert "no pocketaces.armhf" in device.log()
    assert device.take_calls()[-1] == "pm_finish"


def test_port_json_describes_the_zip(device):
    described = json.loads((device.game_folder / "port.json").read_text())
    assert (described["version"], described["name"], described["items_opt"]) == (4, "pocketaces.zip", [])
    assert sorted(described["items"]) == sorted(path.name for path in device.ports.iterdir())
    attributes = described["attr"]
    assert " ".join(attributes) == "title desc inst genres porter image rtr exp runtime min_glibc reqs arch"
    assert (attributes["genres"], attributes["arch"]) == (["casino/card"], ["aarch64"])
    assert attributes["min_glibc"] == "2.17"


def test_gameinfo_points_at_files_of_the_port(device):
    games = ElementTree.parse(device.game_folder / "gameinfo.xml").getroot()
    fields = {field.tag: field.text for field in games.find("game")}
    assert games.tag == "gameList"
    assert " ".join(fields) == "path name desc releasedate developer publisher genre image"
    assert fields["releasedate"] == "20270131T000000"
    assert (device.ports / fields["path"]).is_file()
    assert (device.ports / fields["image"]).is_file()


@pytest.mark.parametrize(
    ("name", "mode", "fault"),
    [
        ("README.md", stat.S_IFREG, "outside"),
        ("pocketaces/tools/setup.sh", stat.S_IFREG, "second port"),
        ("pocketaces/conf/save.json", stat.S_IFREG, "overwrite"),
        ("pocketaces/libz.so", stat.S_IFLNK, "link"),
        ("pocketaces/Port.JSON", stat.S_IFREG, "another case"),
    ],
)
def test_the_layout_is_held_to_its_rules(packed, name, mode, fault):
    port.check_layout(packed)
    entry = zipfile.ZipInfo(name)
    entry.external_attr = mode << 16
    with zipfile.ZipFile(packed, "a") as archive:
        archive.writestr(entry, "")
    with pytest.raises(BuildError, match=fault):
        port.check_layout(packed)


def test_a_missing_file_is_named(packed, tmp_path):
    (tmp_path / "port/pocketaces/screenshot.png").unlink()
    archives.pack(tmp_path / "port", packed)
    with pytest.raises(BuildError, match="lacks pocketaces/screenshot"):
        port.check_layout(packed)


def test_a_link_is_not_packed(packed, tmp_path):
    (tmp_path / "port/pocketaces/link").symlink_to("port.json")
    with pytest.raises(BuildError, match="link"):
        archives.pack(tmp_path / "port", packed)


def test_the_language_is_portmasters_own(device):
    write_script(device.game_folder / "pocketaces.aarch64", "echo language: $POCKET_ACES_LANGUAGE .")
    launch(device)
    assert "language: ." in device.log()
    (device.control_folder / "config").mkdir(exist_ok=True)
    (device.control_folder / "config/config.json").write_text(json.dumps({"language": "pt_BR"}, indent=4))
    launch(device)
    assert "language: pt_BR ." in device.log()
