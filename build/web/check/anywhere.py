"""The proofs that any browser can be put through."""

import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from build.package.tools import expect
from build.player import playing
from build.protocol import Json
from build.web import site
from build.web.check.host import Host
from build.web.check.tab import Tab
from build.web.packing import files_in

GAMES = ("solitaire", "video", "attack", "run")
# What must be the same at the end of a game. Attack's end depends on the clock.
_OUTCOME = {"solitaire": ("grid", "score"), "video": ("cards", "cash"), "run": ("grid", "score")}
STORED_WITHIN = 0.25  # seconds
_DEAL = 7
_MOST_CHOICES = 400


def whole_games(tab: Tab, host: Host, by: str) -> None:
    """Play each game to its end. The same choices, made outside a browser, must end the same way."""
    for name in GAMES:
        tab.open(f"{host.url}?play={name}&deal={_DEAL}")
        choices: list[str] = []
        switched = False
        while target := next_choice(state := tab.state, choices):
            expect(len(choices) < _MOST_CHOICES, f"{name} does not end")
            if len(choices) == 2:
                tab.keep_picture(f"{by}-{name}")
            switched |= bool(state["game"].get("switches"))
            tab.choose(target, by)
            choices.append(target)
        time.sleep(3)
        tab.keep_picture(f"{by}-{name}-end")
        if name == "attack":
            expect(switched, "no cards were switched in Attack")
            continue
        expected = _played_outside(name, choices)
        for key in _OUTCOME[name]:
            expect(state["game"][key] == expected[key], f"{name} by {by} ends with another {key}")


def reload_in_mid_game(tab: Tab, host: Host) -> None:
    tab.open(f"{host.url}?play=solitaire&mode=waste&deal={_DEAL}")
    expect(tab.run("location.search") == "", "a reload would deal the link's cards afresh")
    for cell in ("cell-3", "cell-12"):
        tab.choose(cell, "mouse")
    grid = tab.state["game"]["grid"]
    expect(grid[3] and grid[12], "the mouse placed no cards")
    _expect_kept(tab, host, grid, "a reload")


def two_tabs(first: Tab, new_tab: Callable[[], Tab], host: Host) -> None:
    first.open(f"{host.url}?play=solitaire&mode=english&deal={_DEAL}")
    first.choose("cell-0", "mouse")
    grid = first.state["game"]["grid"]
    second = new_tab()
    second.visit(f"{host.url}?play=solitaire")
    expect("another tab" in second.message, "a second tab does not wait")
    second.keep_picture("second-tab")
    second.run("document.getElementById('again').click()")
    second.wait_for(lambda: second.run("!!window.pocketAces"), "the second tab cannot take over")
    expect(second.state["game"]["grid"] == grid, "the second tab lacks the first one's move")
    second.choose("cell-1", "mouse")
    grid = second.state["game"]["grid"]
    first.bring_to_front()
    first.wait_for(lambda: "another tab" in first.message, "the first tab plays on")
    second.close()
    first.bring_to_front()
    _expect_kept(first, host, grid, "a second tab")


def offline_and_update(tab: Tab, host: Host) -> None:
    def kept_files() -> list[str]:
        listing = (
            "caches.keys().then(names => Promise.all(names.map(n => caches.open(n).then(c => c.keys()))))"
        )
        return list(tab.run(f"{listing}.then(lists => lists.flat().map(request => request.url))"))

    def wait_for_install() -> None:
        folder = tab.run("SITE.game")
        tab.run("navigator.serviceWorker.ready.then(() => true)")
        tab.wait_for(
            lambda: {folder in url for url in kept_files() if "/game-" in url} == {True},
            "this version is not the only one kept",
        )

    tab.open(f"{host.url}?play=solitaire&mode=american&deal={_DEAL}")
    tab.choose("cell-5", "mouse")
    grid, old = tab.state["game"]["grid"], tab.run("SITE.version")
    wait_for_install()
    for updated in (False, True):
        if updated:
            runtime, game = (
                files_in(next(host.folder.glob(f"{part}-*")), "*") for part in ("runtime", "game")
            )
            site.write(site.assemble(runtime, game | {"main.js": game["main.js"] + b"\n"}), host.folder)
            _expect_kept(tab, host, grid, "an update")
            wait_for_install()
        host.stop()
        try:
            _expect_kept(tab, host, grid, "going offline")
            expect((tab.run("SITE.version") != old) == updated, "the wrong version plays offline")
        finally:
            host.start()


def bad_query(tab: Tab, host: Host) -> None:
    state = tab.open(f"{host.url}?play=<img src=x>")
    expect(state["scene"] == "title" and "quit" not in state["targets"], "the title is missing, or has Quit")
    tab.wait_for_text("This link cannot be played")
    tab.keep_picture("bad-query")
    expect(tab.run("document.images.length") == 1, "a query became part of the page")
    asked = tab.run("performance.getEntriesByType('resource').map(entry => entry.name)")
    expect(asked and all(url.startswith(host.url) for url in asked), f"it asks beyond its folder: {asked}")


def _expect_kept(tab: Tab, host: Host, grid: list[str | None], event: str) -> None:
    time.sleep(STORED_WITHIN)
    expect(tab.open(f"{host.url}?play=solitaire")["game"]["grid"] == grid, f"{event} lost a move")


def next_choice(state: Json, made: list[str]) -> str | None:
    """Return a target that leads towards the end of the game, or None at the end."""
    game, targets = state["game"], state["targets"]
    if game["name"] == "video":
        return [*("go", "card-0", "go"), None][len(made)]
    if game.get("over") or game.get("phase") == "over":
        return None
    if game["name"] == "attack":
        if game["phase"] == "playing" and not game["switches"]:
            return "cell-0" if game["selected"] is None else "cell-1"
        return "go"
    moves = [target for target in targets if target.startswith(("cell-", "offer-"))]
    if not moves or "go" in targets:
        return "go"
    return str(state["focus"] if state["focus"] in moves else moves[0])


def _played_outside(name: str, choices: list[str]) -> Json:
    with (
        TemporaryDirectory() as folder,
        playing(Path(folder), "--mute", f"--play={name}", f"--deal={_DEAL}") as player,
    ):
        for target in choices:
            player.wait(10)
            player.choose_by_id(target)
        return player.game
