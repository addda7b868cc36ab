"""What a start does before a saved game's first frame, since each module and thread there makes it slower."""

import json
import subprocess
import sys

import pytest

from game.scenes.games.registry import GAMES

FIRST_FRAME = """
import json, os, sys, threading
from game.cli import main
from game.engine.display import Display

def report(*_):
    print(json.dumps([list(sys.modules), threads]), flush=True)
    os._exit(0)

threads, start = [], threading.Thread.start
threading.Thread.start = lambda thread: (threads.append(thread.name), start(thread))
Display.present = report
main()
"""
CAN_WAIT = (
    *("ctypes", "tomllib", "unicodedata", "game.advice", "game.scenes.lobby", "game.ui.own_deck"),
    *("game.storage.merge", "game.storage.salvage", "game.storage.packs.problems"),
    *("game.background.between_frames", "game.cli.script", "game.scenes.games.answers"),
    "game.scenes.games.ending",
)
# All that a game loads of its own package while another is opened: what its kind's class body needs.
DESCRIPTIONS = {"kind", "attack.words", "attack.book", "attack.book.kind", "video.captions"}


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_saved_game_shows_before_anything_that_can_wait(name, tmp_path):
    arguments = ["--play", name, "--data-dir", str(tmp_path), "--size", "640x480"]
    playing = [sys.executable, "-m", "game", *arguments, "--script", "-"]
    subprocess.run(playing, input=b"select\nselect\nright\nselect\n", check=True)
    done = subprocess.run([sys.executable, "-c", FIRST_FRAME, *arguments], capture_output=True, check=True)
    modules, threads = json.loads(done.stdout.splitlines()[-1])

    assert threads == []
    assert [module for module in modules if module.startswith(CAN_WAIT)] == []
    for other in GAMES.keys() - {name}:
        package = f"game.scenes.games.{other}."
        loaded = {module.removeprefix(package) for module in modules if module.startswith(package)}
        assert "kind" in loaded
        assert [part for part in loaded if not {part, f"{other}.{part}"} & DESCRIPTIONS] == []
