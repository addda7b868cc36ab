"""The smoke test of a package: every game, the advisors, and a player's own pictures and sounds."""

import os
import shutil
import tempfile
import time
from array import array
from pathlib import Path

from build.package.driver import Game, Session
from build.package.tools import expect
from build.protocol import Json, targets_of
from game.cues import Cue
from game.scenes.games.registry import GAMES

DEAL = "20270131"
SAMPLES = Path(__file__).with_name("samples")
# Each picture in samples/deck is of one colour, and in a format of its own.
COLOURS = {
    "As": (255, 0, 255),
    "Ks": (0, 255, 255),
    "Qs": (255, 128, 0),
    "Js": (128, 0, 255),
    "9h": (0, 255, 0),
}
# Each file in samples/sounds is a sine wave of 3150 Hz, which is this many samples long at 44100 Hz.
TONE_PERIOD = 14
# A sound that starts late is dropped, so a busy machine may need more presses, in another run.
PRESSES = (2, 8, 30, 90)


def check(game: Game, language: str = "ja") -> Json:
    """Run the whole smoke test. Return the cards and advice seen, which are the same on every machine.

    Japanese needs the font that every package has, and that a wheel lacks.
    """
    seen = play_games(game)
    _language_and_speech(game, language)
    _own_deck(game)
    for sample in sorted((SAMPLES / "sounds").iterdir()):
        _own_sound(game, sample)
    return seen


def play_games(game: Game) -> Json:
    """Play each game and ask its advisor. Return the cards and the advice that were seen."""
    seen = {"solitaire": _solitaire(game), "video": _video(game), "attack": _attack(game), "run": _run(game)}
    for name in GAMES.keys() - seen:
        _any_game(game, name)
    return seen


def _any_game(game: Game, name: str) -> None:
    """Open a game that has no script of its own here, and check that presses move it on."""
    with game.play("--play", name, "--deal", DEAL) as session:
        first = session.state()
        last = session.state(*["select", "wait 1"] * 5)
        expect(first["game"] and last["game"] != first["game"], f"{name} did not move on from {first}")


def follow_hint(session: Session) -> Json:
    cell = session.state("hint", "wait 0.1")["game"]["hint"]
    expect(cell is not None, "Solitaire gave no hint")
    return session.click(f"cell-{cell}")


def _solitaire(game: Game) -> Json:
    with game.play("--play", "solitaire", "--mode", "classic", "--deal", DEAL) as session:
        for _ in range(25):
            end = follow_hint(session)["game"]
        expect(end["over"] and len(set(end["grid"])) == 25, f"Solitaire did not end with a full grid: {end}")
    advice = game.advise("solitaire", " ".join([*end["grid"][:10], *"." * 15, end["grid"][10]]))
    expect(advice.get("cell") in range(10, 25), f"bad advice for Solitaire: {advice}")
    return {"grid": end["grid"], "score": end["score"], "advice": advice}


def _video(game: Game) -> Json:
    with game.play("--play", "video", "--mode", "jacks", "--deal", DEAL) as session:
        dealt = session.state("go", "wait 1")["game"]["cards"]
        session.click("card-0")
        end = session.state("go", "wait 1")["game"]
        drawn = end["cards"]
        expect(end["phase"] == "bet" and set(dealt) & set(drawn) == {dealt[0]}, f"{dealt} drew to {drawn}")
    advice = game.advise("video", " ".join(dealt))
    expect(len(advice.get("holds", ())) == 32, f"bad advice for Video Poker: {advice}")
    return {"dealt": dealt, "drawn": drawn, "advice": advice}


def _attack(game: Game) -> Json:
    with game.play("--play", "attack", "--mode", "any", "--deal", DEAL) as session:
        dealt = session.state("go", "wait 1")["game"]["grid"]
    advice = game.advise("attack", " ".join(dealt))
    expect(advice.get("moves"), f"bad advice for Attack: {advice}")
    with game.play("--play", "attack", "--mode", "any", "--deal", DEAL) as session:
        session.do("go", "wait 1")
        for target in targets_of(advice["moves"]):
            grid = session.click(target)["game"]["grid"]
        expect(grid == [card for row in advice["rows"] for card in row], f"Attack's advice led to {grid}")
        end = session.state("go", "wait 1")["game"]
        expect(end["phase"] in ("round-over", "over") and end["score"] > 0, f"the round did not end: {end}")
    return {"dealt": dealt, "score": end["score"], "advice": advice}


def _run(game: Game) -> Json:
    """Follow the hint through a pick and the first cards."""
    followed = []
    with game.play("--play", "run", "--deal", DEAL) as session:
        for _ in range(4):
            advice = session.state("hint", "wait 0.1")["game"]["advice"]
            expect(advice, "Poker Run gave no hint")
            followed.append(advice[0])
            end = session.click(advice[0])["game"]
    expect(end["phase"] == "play" and len(end["charms"]) == 1, f"Poker Run came to {end}")
    return {"grid": end["grid"], "advice": followed}


def _language_and_speech(game: Game, language: str) -> None:
    """Start in a language, with a player's correction, which needs the .po reader."""
    (game.data / "languages").mkdir(parents=True, exist_ok=True)
    (game.data / f"languages/{language}.po").write_text('msgid "Hint"\nmsgstr "Psst"\n', encoding="utf-8")
    with game.play("--play", "solitaire", "--deal", DEAL, "--language", language, "--speak") as session:
        state = session.state()
    expect(
        state["language"] == language and "Psst" in state["text"] and state["spoken"],
        f"in {language}: {state}",
    )


def _own_deck(game: Game) -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    shutil.copytree(SAMPLES / "deck", game.data / "decks/smoke", dirs_exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "shot.png")
        with game.play("--play", "video", "--deck", "smoke", "--cards", " ".join(COLOURS)) as session:
            targets = session.state("go", "wait 10", f"shot {file}")["targets"]
        shot = pygame.image.load(file)
    expect(shot.size == (640, 480), f"the shot of a 640x480 window is {shot.size}")
    for index, (card, colour) in enumerate(COLOURS.items()):
        area = shot.subsurface(targets[f"card-{index}"])
        matching = pygame.mask.from_threshold(area, colour, (12, 12, 12)).count()
        expect(matching > area.width * area.height / 5, f"the player's picture of {card} was not drawn")


def _own_sound(game: Game, sample: Path) -> None:
    folder = game.data / "sounds" / sample.name.replace(".", "-")
    folder.mkdir(parents=True, exist_ok=True)
    for cue in Cue:
        shutil.copy(sample, folder / f"{cue}{sample.suffix}")
    heard = any(holds_tone(_record(game, folder.name, presses)) for presses in PRESSES)
    expect(heard, f"{sample.name} was not heard")


def _record(game: Game, sounds: str, presses: int) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        tape = Path(scratch, "tape.raw")
        with game.play("--sounds", sounds, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape)) as session:
            session.state()
            for _ in range(presses):
                session.state("next")
                time.sleep(0.4)
        # The file is read after the game has ended, since Windows locks it until then.
        return tape.read_bytes() if tape.exists() else b""


def holds_tone(recording: bytes) -> bool:
    """Return whether 16-bit stereo sound is mostly the test tone for a twentieth of a second."""
    left = array("h", recording[: len(recording) // 4 * 4])[::2]
    periods = 160
    length = periods * TONE_PERIOD
    for start in range(0, len(left) - length, length):
        window = left[start : start + length]
        means = [sum(window[phase::TONE_PERIOD]) / periods for phase in range(TONE_PERIOD)]
        level = sum(means) / TONE_PERIOD
        in_tone = periods * sum((mean - level) ** 2 for mean in means)
        if in_tone > 0.9 * sum(value * value for value in window):
            return True
    return False
