"""The game as a page calls it. `make web-check` proves the page itself."""

import json
import zipfile
from contextlib import ExitStack

import pygame
import pytest

from build.player import Player
from game.engine.actions import Click, Device
from game.resources import ASSETS
from game.storage.book_file import book_puzzle
from game.web.query import read_query
from game.web.session import Session


class Page:
    """A phone held upright."""

    width, height, pixel_ratio = 1170, 2532, 3
    is_phone, fullscreen, can_fill_screen = True, False, False

    def __init__(self):
        self.calls = {}

    def __getattr__(self, name):
        return lambda *values: self.calls.__setitem__(name, values)


@pytest.fixture
def visit(tmp_path):
    with ExitStack() as running:

        def start(query=""):
            running.close()
            page = Page()
            session = Session(page, f"{query}&mute", str(tmp_path / "data"))
            running.callback(session.application.close)
            return session, Player(session.application), page.calls

        yield start


@pytest.fixture
def give(tmp_path):
    def pick(session, purpose, files):
        folder = tmp_path / f"picked-{len(list(tmp_path.iterdir()))}"
        folder.mkdir()
        for name, raw in files.items():
            (folder / name).write_bytes(raw)
        session.take_files(purpose, str(folder))
        return session.application.context.notices.line

    return pick


@pytest.mark.parametrize("tags", ["utm_source=x&fbclid=y", "_gl=1*a&msclkid=b", "yclid=1&from=singlemessage"])
def test_a_query_is_the_command_lines_flags_without_other_sites_tags(tmp_path, tags):
    options, fault = read_query(f"?play=solitaire&mode=waste&deal=7&{tags}", tmp_path)
    assert (options.game, options.start.mode, options.start.deal, fault) == ("solitaire", "waste", 7, "")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("play=chess", "chess"),
        ("play=video&deal=-1", "not a deal"),
        ("plya=video", "plya"),
        ("data-dir=elsewhere", "no meaning"),
        ("data-dir%3Delsewhere", "not a flag"),
        ("script=-", "no meaning"),
        ("help", "no meaning"),
        ("play=%00%1b", "play"),
        ("cards=" + "As+" * 400, "longer than"),
    ],
)
def test_a_bad_query_gives_the_title_and_its_cause(tmp_path, query, cause):
    options, fault = read_query(query, tmp_path)
    assert (options.game, options.data_dir) == (None, tmp_path)
    assert cause in fault and fault.isprintable()


def test_a_phone_gets_the_large_picture_and_targets_in_css_pixels(visit):
    session, player, calls = visit()
    state = json.loads(session.state())
    assert (state["canvas"], calls["shape"]) == ([292, 633], (292, 633, 4, 4))
    assert state["targets"]["go"] == [round(pixels / 3) for pixels in player.look()["targets"]["go"]]


def test_only_what_can_be_done_is_offered(visit):
    session, player, _ = visit()
    assert not player.has_target("quit")
    session.key(True, "KeyQ", "q", "ctrl")
    session.run_pass()
    assert player.running
    player.choose("settings", "screen")
    assert player.has_target("large") and not player.has_target("fullscreen")


def test_keys_a_mouse_and_a_finger_each_place_a_card(visit):
    session, player, _ = visit("play=solitaire&deal=7")
    for down in (True, False):
        session.key(down, "Enter", "Enter", "")
    for send, cell in ((session.mouse, "cell-3"), (session.finger, "cell-21")):
        session.run_pass()
        x, y = pygame.Rect(player.look()["targets"][cell]).center
        send("down", x, y, 0)
        send("up", x, y, 0)
    session.run_pass()
    grid = player.game["grid"]
    assert grid[3] and grid[21] and sum(map(bool, grid)) == 3


@pytest.mark.parametrize(("device", "scene"), [(Device.TOUCH, "menu"), (Device.MOUSE, "solitaire")])
def test_only_a_finger_may_miss_a_little(visit, device, scene):
    _, player, _ = visit("play=solitaire&deal=7")
    x, y = player.application.stack.top.focus.find("menu").rect.midright
    player.send(Click((x + 10, y), device))
    assert player.scene == scene


def test_leaving_pauses_attack(visit):
    session, player, _ = visit("play=attack&deal=7")
    while player.game["phase"] != "playing":
        player.press("go")
    session.left()
    assert player.game["phase"] == "paused"


def test_a_result_links_to_the_same_cards(visit):
    _, player, calls = visit("play=solitaire&mode=english&deal=7")
    first = player.game["card"]
    for cell in range(25):
        player.choose_by_id(f"cell-{cell}")
    player.choose_by_id("link")
    assert calls["share"] == ("play=solitaire&mode=english&deal=7",)
    assert visit(*calls["share"])[1].game["card"] == first


@pytest.mark.parametrize(
    ("query", "scene"),
    [
        ("rival=1&deal=daily", "question"),
        ("rival=1&mode=english&deal=9", "solitaire"),
        ("rival=1", "solitaire"),
    ],
)
def test_only_a_link_that_would_give_up_a_match_is_asked_about(visit, query, scene):
    visit("rival=1&deal=7")[1].choose("cell-0")
    assert visit(query)[1].scene == scene


def test_the_answer_to_a_file_keeps_other_notices(visit, give):
    session, player, _ = visit()
    session.note_storage("full")
    assert "cannot be unpacked" in give(session, "decks", {"bad.zip": b"no zip"})
    assert "storage is full" in player.context.notices.waiting[1]


@pytest.mark.parametrize(("answer", "deal", "losses"), [("no", 7, 0), ("yes", 9, 1)])
def test_a_link_asks_before_it_gives_up_a_match(visit, answer, deal, losses):
    visit("rival=1&deal=7")[1].choose("cell-0")
    _, player, _ = visit("play=solitaire&mode=classic&deal=9&rival=1")
    player.choose(answer)
    record = player.context.profile.solitaire
    assert (record.game.deal, sum(each.losses for each in record.rivals.values())) == (deal, losses)


def test_a_format_that_a_browser_cannot_read_is_refused_at_once(visit, give):
    session, player, _ = visit()
    give(session, "decks", {"bad.zip": b"no zip"})
    assert "right kind" in give(session, "decks", {"Qs.webp": b"RIFF"})
    assert player.context.settings.deck == "standard"


def test_the_device_checks_report_is_downloaded(visit):
    _, player, calls = visit()
    player.choose("settings", "device-check", "report")
    assert calls["download"][1].startswith(b"Pocket Aces")


def test_a_hand_of_video_poker_links_to_its_deal_and_its_draw(visit):
    _, player, calls = visit("play=video&mode=joker")
    player.do("go go menu")
    drawn = player.game["cards"]
    player.choose_by_id("link")
    player = visit(*calls["share"])[1]
    player.do("go go")
    assert (player.game["mode"], player.game["cards"]) == ("joker", drawn)


def test_a_duel_and_a_puzzle_link_to_their_cards(visit):
    _, player, calls = visit("players=2&deal=7")
    for cell in (*range(12), *range(13, 25)):
        player.choose_by_id(f"cell-{cell}")
    player.choose_by_id("link")
    assert calls["share"] == ("play=solitaire&mode=duel&deal=7&players=2",)
    _, player, calls = visit("puzzle=1")
    for move in book_puzzle(1).solution:
        for cell in move.split()[1:]:
            player.choose_by_id(f"cell-{cell}")
    player.wait(9)
    player.choose_by_id("link")
    assert calls["share"] == ("puzzle=1",)


def test_a_downloaded_save_loads_and_a_bad_one_changes_nothing(visit, give):
    session, player, calls = visit("play=solitaire&deal=7")
    player.choose_by_id("cell-0")
    earlier = player.game["grid"]
    player.context.go.settings()
    player.choose("files", "download-save")
    name, raw = calls["download"]
    session, player, _ = visit("play=solitaire&deal=8")
    flawed = json.dumps(json.loads(raw) | {"settings": {"volume": "loud"}}).encode()
    for bad in (b"", raw[:-9], b"[]", b'{"version": 999}', flawed):
        give(session, name, {name: bad})
        assert (player.scene, player.game["deal"]) == ("solitaire", 8)
    give(session, name, {name: raw})
    player.choose("yes")
    assert visit("play=solitaire")[1].game["grid"] == earlier


def test_a_zip_becomes_a_deck_and_nothing_leaves_its_folder(visit, give, tmp_path):
    session, player, _ = visit()
    picture = (ASSETS / "icon-64.png").read_bytes()
    with zipfile.ZipFile(tmp_path / "old.zip", "w") as archive:
        for name in ("cards/As.png", "../../Ks.png", "/Qs.png", "notes.txt"):
            archive.writestr(name, picture)
    assert "cannot be unpacked" in give(session, "decks", {"bad.zip": b"no zip"})
    give(session, "decks", {"old.zip": (tmp_path / "old.zip").read_bytes()})
    found = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.png")}
    assert found == {"data/decks/old/cards/As.png", "data/decks/old/Qs.png"}
    assert player.context.settings.deck == "old"


def test_a_pay_table_is_added_under_a_free_name(visit, give):
    session, _, _ = visit()
    give(session, "tables", {"bad.toml": b"[", "jacks.toml": (ASSETS / "paytables/jacks.toml").read_bytes()})
    assert visit("play=video&mode=jacks-2")[1].game["mode"] == "jacks-2"
