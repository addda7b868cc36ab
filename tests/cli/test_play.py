"""The command line and the script protocol, from outside."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import __version__
from game.cli import main
from game.cli.script import ScriptError, parse_line


@pytest.fixture
def command(tmp_path):
    return [sys.executable, "-m", "game", "--data-dir", str(tmp_path), "--size", "640x480"]


@pytest.fixture
def run(command):
    def run(script, *arguments, **options):
        done = subprocess.run(
            [*command, "--script", "-", *arguments], input=script, capture_output=True, **options
        )
        return done.returncode, [json.loads(line) for line in done.stdout.splitlines()], done.stderr.decode()

    return run


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--play chess", "chess"),
        ("--play video --mode slider", "video has no mode 'slider'"),
        ("--mode any", "--mode needs --play"),
        ("--play attack --deal 0", "'0' is not a deal"),
        ("--play attack --deal 1000000000", "is not a deal"),
        ("--play video --cards As as", "As appears twice"),
        ("--play video --cards Jk", "only Joker Poker"),
        ("--play video --cards ,", "no cards"),
        ("--size 127x240", "from 128 to 8192"),
        ("--fullscreen --windowed", "not allowed with"),
        ("--deck ../up", "--deck"),
        ("--script no-such-file", "No such file"),
        ("--script .", "directory"),
        ("--full", "--full"),
        ("--mute advise video", "advise must come before any flag"),
    ],
)
def test_a_wrong_argument_gets_one_message_and_status_2(arguments, cause, capsys, tmp_path):
    assert main([*arguments.split(), "--data-dir", str(tmp_path)]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and cause in printed.err and printed.err.count("\n") == 1
    assert not list(tmp_path.iterdir())


def test_the_callers_signal_handlers_are_put_back(tmp_path):
    before = signal.getsignal(signal.SIGINT)
    assert main(["--data-dir", str(tmp_path), "--script", os.devnull]) == 0
    assert signal.getsignal(signal.SIGINT) is before


def test_version_and_help(capsys):
    assert main(["--version"]) == 0 and capsys.readouterr().out == f"pocket-aces {__version__}\n"
    assert main(["--help"]) == 0 and "double-double" in capsys.readouterr().out


@pytest.mark.slow
def test_a_script_prints_only_states_and_shots_are_the_window(run, tmp_path):
    shot = tmp_path / "my hand#1.png"
    script = f"# a hand\n\nGO  # deal\nclick 70, 300\nwait .5\nshot {shot}\nstate"
    status, [state], errors = run(
        script.replace("\n", "\r\n").encode("utf-16"), "--play", "video", "--deal", "1"
    )
    assert (status, errors) == (0, "")
    assert (state["window"], state["canvas"], state["scale"]) == ([640, 480], [320, 240], 2)
    assert state["game"] == {
        "challenge": None,
        "name": "video",
        "mode": "funky",
        "phase": "hold",
        "cards": ["Kd", "Ts", "Qh", "9s", "5d"],
        "held": [0],
        "winning": [],
        "cash": 95,
        "bet": 5,
        "win": 0,
        "hands": [{"cards": ["Kd", "Ts", "Qh", "9s", "5d"], "win": 0}],
    }
    assert set(state["targets"]) == {"go", "hint", "menu", *(f"card-{position}" for position in range(5))}
    assert pygame.image.load(shot).get_size() == (640, 480)


@pytest.mark.slow
def test_a_bad_line_is_reported_by_number_after_saving(run):
    status, _, errors = run(b"select\n\nwait soon\nselect\n", "--play", "solitaire", "--deal", "1")
    assert (status, errors) == (
        2,
        "pocket-aces: script line 3: wait takes SECONDS, such as 1.5, not 'soon'\n",
    )
    assert run(b"state", "--play", "solitaire")[1][0]["game"]["card"] == "Ts"


@pytest.mark.slow
def test_with_no_display_the_game_says_so_and_exits(run):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    status, states, errors = run(b"state", env=environment)
    if states:
        pytest.skip("this machine has a display that needs no variable")
    assert status == 1 and "cannot open a display" in errors and "Traceback" not in errors


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_saves_and_leaves(command, run, number):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, "--play", "attack", "--script", "-"], **pipes) as game:
        game.stdin.write(b"go\nwait 10.5\nstate\n")
        game.stdin.flush()
        before = json.loads(game.stdout.readline())["game"]
        game.send_signal(number)
        assert (game.wait(60), game.stderr.read()) == (0, b"")
    after = run(b"state", "--play", "attack")[1][0]["game"]
    assert (after["phase"], after["seconds_left"]) == ("paused", before["seconds_left"])


@pytest.mark.slow
def test_being_stopped_pauses_attack(command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, "--play", "attack", "--script", "-"], **pipes) as game:
        game.stdin.write(b"go\nstate\n")
        game.stdin.flush()
        assert json.loads(game.stdout.readline())["game"]["phase"] == "playing"
        game.send_signal(signal.SIGSTOP)
        game.send_signal(signal.SIGCONT)
        last = game.communicate(b"state\nstate\n")[0].splitlines()[-1]
    assert json.loads(last)["game"]["phase"] == "paused"


@pytest.mark.parametrize(
    "line", ["jump", "go now", "click 1", "click a b", "wait -1", "wait nan", "wait 1,5", "shot"]
)
def test_a_bad_line_is_refused(line):
    with pytest.raises(ScriptError, match=line.split()[0]):
        parse_line(line)


@given(st.sampled_from(["", "click ", "wait ", "shot ", "state"]), st.text("0123456789 .,-e#x") | st.text())
def test_any_line_gives_a_command_or_a_short_message(start, rest):
    try:
        command = parse_line(start + rest)
    except ScriptError as error:
        assert len(str(error)) < 500 and "\n" not in str(error)
    else:
        assert command is None or callable(command)


@pytest.mark.slow
def test_start_up_loads_no_advisor(command):
    arguments = [command[0], "-X", "importtime", *command[1:], "--play", "video", "--script", "-"]
    imported = subprocess.run(arguments, input="state", capture_output=True, text=True).stderr
    assert "game.scenes.games.video.play" in imported and not re.search(
        "game.advice.(video|attack|solitaire)", imported
    )


@pytest.mark.slow
def test_a_script_chooses_by_id_drags_and_reads_labels(run):
    script = b"choose go\nchoose card-1\nstate\ndrag 1 1 300 300\nmenu\n"
    script += b"choose settings\nchoose volume\nstate\nchoose card-1"
    status, states, errors = run(script, "--play", "video", "--cards", "2c Qh")
    assert [state["label"] for state in states] == ["Queen of hearts, held", "Volume, 8"]
    assert status == 2 and "line 9: there is no target 'card-1'" in errors


@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_under_standard_output_gets_one_message(command, tmp_path):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*command, "--script", "-"], input=b"state", stdout=full, stderr=subprocess.PIPE
        )
    assert done.returncode == 1 and done.stderr.count(b"\n") == 1 and b"No space left" in done.stderr
    assert not (tmp_path / "crash.log").exists()


@pytest.mark.slow
def test_the_command_blocks_no_import_of_its_libraries():
    code = "import sys; from game.cli import main; main(); print(None in sys.modules.values())"
    done = subprocess.run(
        [sys.executable, "-c", code, "--version"], capture_output=True, text=True, check=True
    )
    assert done.stdout.split()[-1] == "False"
