import configparser
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli import desktop
from game.resources import ASSETS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")


@pytest.fixture
def share(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "share"


def installed_entry(share):
    parser = configparser.RawConfigParser()
    parser.read(share / "applications/pocket-aces.desktop", encoding="utf-8")
    return parser["Desktop Entry"]


def words_of(value):
    """Read an Exec value in the specification's order: escapes, quotes, field codes."""
    text = re.sub(r"\\(.)", lambda match: {"n": "\n", "t": "\t", "r": "\r", "\\": "\\"}[match[1]], value)
    words = re.findall(r'"((?:[^"`$\\]|\\["`$\\])*)"|([^ ]+)', text)
    return [re.sub(r"\\(.)", r"\1", quoted or bare).replace("%%", "%") for quoted, bare in words]


def test_the_entry_starts_the_running_command_and_has_its_icon(share, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["my games/pocket-aces", "install-desktop"])
    assert desktop.run([]) == 0
    entry = installed_entry(share)
    assert entry["Exec"] == f'"{tmp_path}/my games/pocket-aces"'
    icon = share / f"icons/hicolor/256x256/apps/{entry['Icon']}.png"
    assert icon.read_bytes() == (ASSETS / "icon.png").read_bytes()
    assert icon.read_bytes()[16:24] == (256).to_bytes(4) * 2


def test_an_executable_names_itself(share, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", "/opt/aces-1.0")
    assert desktop.run([]) == 0
    assert installed_entry(share)["Exec"] == "/opt/aces-1.0"


def test_a_checkout_is_started_in_a_folder_where_python_finds_it(share, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["game/__main__.py"])
    assert desktop.run([]) == 0
    entry = installed_entry(share)
    assert words_of(entry["Exec"]) == [sys.executable, "-m", "game"]
    subprocess.run([sys.executable, "-S", "-c", "import game"], cwd=entry["Path"], check=True)


@pytest.mark.parametrize(
    ("word", "written"),
    [("100%", '"100%%"'), ("$a", r'"\\$a"'), ("a\\b", r'"a\\\\b"'), ('a"b', r'"a\\"b"'), ("a\nb", r'"a\nb"')],
)
def test_reserved_characters(word, written):
    assert desktop.exec_value([word]) == written


@pytest.mark.slow
@given(st.lists(st.text(" \t\n\r\"'\\`$%~#;é/a", min_size=1), min_size=1, max_size=3))
def test_any_command_reads_back(command):
    value = desktop.exec_value(command)
    assert len(value.splitlines()) == 1
    assert words_of(value) == command


@pytest.mark.parametrize("setting", ["", "relative"])
def test_a_data_home_that_is_not_absolute_is_ignored(share, tmp_path, monkeypatch, setting):
    monkeypatch.setenv("XDG_DATA_HOME", setting)
    assert desktop.run([]) == 0
    assert installed_entry(tmp_path / "home/.local/share")["Name"] == "Pocket Aces"


def test_a_folder_that_cannot_be_made_is_named(share, capsys):
    share.write_text("a file")
    assert desktop.run([]) == 1
    assert str(share) in capsys.readouterr().err


def test_a_path_that_is_not_text_is_refused_before_anything_is_written(share, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["/caf\udce9/pocket-aces"])
    assert desktop.run([]) == 1
    assert "UTF-8" in capsys.readouterr().err
    assert not share.exists()


def test_a_stray_argument_is_refused(share):
    with pytest.raises(SystemExit) as leaving:
        desktop.run(["now"])
    assert leaving.value.code == 2
    assert not share.exists()
