"""A walk through every screen. The contact sheets show its stops, and the tests check the layout at each."""

import unicodedata
from collections.abc import Iterator

import pygame

from build.player import Player
from build.screenshots import shelf
from build.screenshots.games import attack, book, circuit, run, solitaire, video
from build.screenshots.history import TODAY
from game.rules.cards import parse_card
from game.scenes.shell.context import Abilities, Transfers
from game.scenes.shell.lists import MORE
from game.ui.cardart import LARGE


def tour(player: Player) -> Iterator[str]:
    """Play through the game, and yield a name at each screen."""
    player.context.today = lambda: TODAY
    games = (solitaire.tour, video.tour, attack.tour, run.tour, book.tour, circuit.tour)
    for part in (*games, shelf.tour, _title, _statistics, _settings, _files, _help, _deck_question):
        for stop in part(player):
            player.look()
            screen = player.application.stack.top
            while screen.motion.moving:
                screen.motion.step()
            screen.changed()
            yield stop


def _title(player: Player) -> Iterator[str]:
    player.context.go.title()
    yield "title"
    player.press("down")
    yield "title-game"
    for game in ("solitaire", "video", "attack"):
        player.choose(f"{game}-mode")
        yield f"title-modes-{game}"
        if player.has_target(MORE):
            player.choose(MORE)
            yield f"title-modes-{game}-all"
        player.press("back")
    player.choose("daily", "day-20")
    yield "daily"


def _statistics(player: Player) -> Iterator[str]:
    player.context.go.statistics("solitaire", "classic")
    seen = []
    while (heading := player.context.stack.top.heading()[0]) not in seen:
        seen.append(heading)
        yield unicodedata.normalize("NFKC", heading).lower().replace(":", "").replace(" ", "-")
        player.press("next")


def _settings(player: Player) -> Iterator[str]:
    player.context.go.settings()
    player.press("down")
    yield "settings"
    player.choose(MORE)
    yield "settings-all"
    for page in ("decks", "play", "screen", "language", "speech-settings", "reset", "controls"):
        player.choose(page)
        yield f"settings-{page}"
        player.press("back")
    player.choose("device-check")
    player.do("right hint next prev")
    yield "device-check"
    player.choose("back", "controls", "bind-quick")
    yield "rebind"


def _files(player: Player) -> Iterator[str]:
    context = player.context
    usual, context.abilities = context.abilities, Abilities(transfers=Transfers(print, print))
    context.go.settings()
    yield "settings-with-files"
    player.choose("files")
    yield "settings-files"
    player.do("back back")
    context.abilities = usual


def _help(player: Player) -> Iterator[str]:
    player.context.go.help()
    for section in ("solitaire", "video", "attack", "run", "circuit", "hands", "controls", "settings"):
        yield f"help-{section}"
        player.press("right")


def _deck_question(player: Player) -> Iterator[str]:
    folder = player.context.data_dir / "decks" / "1909"
    folder.mkdir(parents=True, exist_ok=True)
    pygame.image.save(player.context.art.face(parse_card("2s"), LARGE), folder / "♠1.png")
    player.context.go.settings()
    player.choose("decks")
    player.context.change_settings(deck=folder.name)
    yield "deck-question"
    player.choose("later")
    player.turn_to("deck-order")
    yield "settings-deck-order"
    player.context.change_settings(deck="standard")
