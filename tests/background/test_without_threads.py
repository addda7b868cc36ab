"""Whole games where starting a thread raises, as in a browser."""

import json
import time
from contextlib import contextmanager

import pygame
import pytest

from build.player import playing
from build.protocol import targets_of
from game.advice.attack import solve
from game.advice.solitaire import advise
from game.advice.video import survey
from game.advice.video.deals import all_deals
from game.cli import main
from game.engine import sound
from game.engine.actions import Action, Choice, Device, Press
from game.engine.clock import Clock
from game.rules.attack import ANY
from game.rules.cards import parse_card, parse_cards
from game.rules.grid import EMPTY_GRID
from game.rules.scoring import TABLES
from game.scenes.games.registry import open_store
from game.storage import files, saver
from game.storage.chain import LOCK
from tests.engine.rig import key_event
from tests.support import PATIENCE

pytestmark = pytest.mark.usefixtures("no_threads")


class Host:
    """Calls passes of the loop, as a browser's animation frames would. Game time jumps over the waits."""

    def __init__(self, player, monkeypatch):
        self.player, self.loop, self.skipped = player, player.loop, 0.0
        for reading in ("now", "with_sleep"):
            monkeypatch.setattr(Clock, reading, lambda _: time.process_time() / 100 + self.skipped)
        player.application.in_real_time = True
        self.loop.begin()

    def run_until(self, condition):
        deadline = time.process_time() + 5 * PATIENCE
        while True:
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(time, "sleep", lambda _: pytest.fail("a pass slept"))
                wait = self.loop.run_pass()
            assert 0 <= wait < 0.05 and time.process_time() < deadline
            self.skipped += max(wait, 0.004)
            if condition():
                return

    def send(self, event):
        self.loop.dispatch(event)
        key_event(pygame.KEYUP, "J")  # or the loop would doze through an input that no device sent
        self.run_until(lambda: not self.top.stale)

    def press(self, name):
        self.send(Press((Action(name),), Device.KEYBOARD))

    def choose(self, *targets):
        for target in targets:
            self.run_until(lambda target=target: self.top.focus.find(target))
            self.send(Choice(target, Device.KEYBOARD))

    def settle(self):
        self.run_until(lambda: not self.player.application.busy and not self.top.stale)

    @property
    def top(self):
        return self.loop.stack.top

    @property
    def game(self):
        return self.loop.stack.scenes[0].describe()

    @property
    def text(self):
        return " ".join(label.text for label in self.player.context.painter.labels)

    def saved(self):
        """The profile as a new start would find it if the game were killed now."""
        return open_store(self.player.context.data_dir).profile


@pytest.fixture
def host(tmp_path, monkeypatch):
    @contextmanager
    def started(arguments):
        with playing(tmp_path, "--size", "320x320", *arguments.split()) as player:
            yield Host(player, monkeypatch)

    return started


@pytest.mark.slow
def test_solitaire_with_a_hint_review_sound_and_a_save(host, tmp_path, monkeypatch):
    recording = tmp_path / "recording"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    monkeypatch.setattr(sound, "LATE", PATIENCE)
    monkeypatch.setattr(sound, "CLOSE_WAIT", PATIENCE)
    with host("--play solitaire --deal 9") as game:
        key_event(pygame.KEYDOWN, "H")
        key_event(pygame.KEYUP, "H")
        game.run_until(lambda: game.game["hint"] is not None)
        assert game.game["hint"] == advise(TABLES["classic"], EMPTY_GRID, parse_card(game.game["card"])).cell
        game.choose(*(f"cell-{cell}" for cell in range(25)))
        assert game.game["over"]
        game.choose("review")
        frames = game.loop.frames
        game.settle()
        assert game.top.name == "review" and "BIGGEST MISS" in game.text and game.loop.frames > frames
        game.run_until(lambda: game.saved() == game.player.context.profile)
        assert game.saved().solitaire.finished.restore().score == game.game["score"]
        game.run_until(lambda: recording.exists() and any(recording.read_bytes()))
    assert not game.player.application.speaker.holds_device and pygame.mixer.get_init() is None


@pytest.mark.slow
def test_video_poker_goes_on_while_an_own_tables_card_is_written(host, tmp_path, monkeypatch):
    # The real writer on a sample of the deals, since all of them take a quarter of a minute.
    monkeypatch.setattr(survey, "all_deals", lambda table: all_deals(table)[::12])
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/bar.toml").write_text('[pays]\n"four of a kind" = 200\n')
    with host("--play video --mode bar --mute") as game:
        game.choose("go", "hint")
        game.settle()
        game.choose("go")
        game.run_until(lambda: game.game["phase"] == "bet")
        game.press("menu")
        game.choose("school")
        game.run_until(lambda: game.saved().video.own.total.played == 1)
        assert game.player.application.busy  # the save did not queue behind the card
        game.settle()
        game.choose("strategy")
        assert "four of a kind" in game.text.lower() and not game.top.focus.find("analyse")
        assert game.saved().video.own.cash == game.game["cash"]


@pytest.mark.slow
def test_attack_with_its_best_scores_and_the_solver(host):
    with host("--play attack --mode any --deal 3 --mute") as game:
        total = 0
        for number in range(3):
            game.choose("go")
            solution = solve(ANY, parse_cards(" ".join(game.game["grid"])))
            game.choose(*targets_of(solution.moves), "go")
            game.run_until(lambda: game.game["best"] is not None)
            total += solution.score
            assert (game.game["best"], game.game["score"]) == (solution.score, total)
            if number == 0:
                game.choose("show")
                game.run_until(lambda: game.top.finished)
                game.press("back")
            game.choose("go")
        game.choose("go")
        assert game.game["phase"] == "over"
        game.run_until(lambda: [best.score for best in game.saved().attack.statistics["any"].best] == [total])


def test_no_pass_waits_for_another_copys_lock_and_the_save_follows(host, tmp_path, monkeypatch):
    monkeypatch.setattr(saver, "LOCK_PATIENCE", 0.01)
    monkeypatch.setattr("game.background.chore.RETRY", 0.01)
    with host("--play video --mute") as game:
        store = game.player.application.store
        with files.locked(tmp_path / LOCK):
            game.choose("go")
            game.run_until(lambda: store.trouble)
        game.run_until(lambda: not store.trouble)
        assert game.saved().video.cash == 95


SCRIPTS = {
    "solitaire --deal 9": "hint\nwait 1\nstate\n" + "select\n" * 25 + "state\nchoose review\nstate\n",
    "video --deal 9": "go\nhint\nwait 1\nstate\ngo\nstate\n",
    "attack --mode slider --deal 9": "go\nselect\ngo\nstate\nwait 9\nchoose show\ngo\nwait 1\nstate\n",
}


@pytest.mark.slow
@pytest.mark.parametrize("arguments", SCRIPTS)
def test_a_script_gives_the_same_states_as_on_threads(arguments, tmp_path, capsys, no_threads):
    def states(folder):
        flags = ["--data-dir", str(folder), "--size", "320x320", "--script", str(tmp_path / "script")]
        assert main([*flags, "--play", *arguments.split()]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()], open_store(folder).profile

    (tmp_path / "script").write_text(SCRIPTS[arguments])
    between_frames = states(tmp_path / "frames")
    no_threads.end()
    assert between_frames == states(tmp_path / "threads") and len(between_frames[0]) >= 2
