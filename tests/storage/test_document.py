import datetime
import json
import math

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.cards import card_names
from game.rules.circuit import MOST_MOVES
from game.rules.purse import BETS
from game.scenes.games.registry import full_profile
from game.storage import document
from game.storage.daily import MOST_OPEN_DAYS
from game.storage.document import DamagedError, Document, NewerVersionError, encode
from game.storage.notices import damaged
from game.storage.profile import profile_type
from game.storage.record import Record
from game.storage.tables import BUILT_IN
from tests.storage.support import FIRST, FIXTURES, RICH, document_in, edited, holder, load, set_cash

DATA = json.loads(RICH)
PARTS = document_in(RICH).parts
TEXT = RICH.decode()


def leaves(value, path=()):
    if isinstance(value, dict | list) and value:
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(child, (*path, str(key)))
    else:
        yield ".".join(path), value


def plain(raw):
    return json.loads(encode(document_in(raw)))


OPTIONS = {"level": "attack", "timed": "attack", "initials": "attack", "trainer": "video", "hands": "video"}


def in_the_present_format(data, path, value):
    """Return where a value of an older format belongs now, and how it is written."""
    part, _, key = path.partition(".")
    if part == "settings" and key in OPTIONS:
        return f"{OPTIONS[key]}.options.{key}", value
    if path == "version":
        return path, document.VERSION
    if key.startswith("games.daily.") or (key, value) == ("current", "daily"):
        slot = f"daily-{data[part]['games']['daily']['day']}"
        path, value = (path, slot) if key == "current" else (path.replace("daily", slot), value)
    if key.startswith("games.match.") or (key, value) == ("current", "match"):
        slot = "match-{rival}-{mode}".format_map(data[part]["games"]["match"])
        path, value = (path, slot) if key == "current" else (path.replace("match", slot), value)
    if data["version"] > 1:
        return path, value
    if ".placements." in path:
        return path.replace("placements", "moves"), f"place {value}"
    if path.endswith(".hand"):
        return path, value.replace(" ", "_")
    return path.replace(" ", "_").replace("unsigned", "place_to_sign"), value


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*.json")), ids=lambda file: file.name)
def test_every_format_loads_whole(file):
    raw = file.read_bytes()
    data = json.loads(raw)
    assert document_in(raw).flaws == ()
    now = dict(leaves(plain(raw)))
    expected = [in_the_present_format(data, *leaf) for leaf in leaves(data)]
    assert [path for path, value in expected if now.get(path, []) != value] == []


def test_a_record_of_an_unknown_game_is_kept_as_it_is(start, tmp_path):
    cribbage = {"version": 9, "seed": 2**64 - 1, "pegs": [{"at": 0.5}, None], "options": {"é": True}}
    (tmp_path / "save.json").write_bytes(edited("cribbage", cribbage))
    store = start()
    set_cash(store, 77)
    assert store.flush() and store.take_notices() == []
    data = json.loads((tmp_path / "save.json").read_bytes())
    assert (data["cribbage"], data["video"]["cash"]) == (cribbage, 77)


def test_an_absent_record_has_its_defaults():
    assert load(b'{"version": 3}') == full_profile()()


def with_attack_version(version):
    data = plain(RICH)
    data["attack"]["version"] = version
    return json.dumps(data).encode()


def test_a_newer_record_makes_the_file_a_newer_one():
    with pytest.raises(NewerVersionError):
        document_in(with_attack_version(plain(RICH)["attack"]["version"] + 1))


@pytest.mark.parametrize("version", [0, "3", None, True])
def test_a_bad_version_of_a_record_costs_only_itself(version):
    read = document_in(with_attack_version(version))
    assert (read.parts, read.flaws) == (PARTS, ("attack.version",))


def test_a_record_migrates_by_its_own_version():
    class Dice(Record, kw_only=True, tag=4):
        name = "dice"
        throws: int = 0

        @classmethod
        def migrate(cls, data, version):
            if version < 4:
                data["throws"] = data.pop("rolls", 0)

    read, profile = document.decode(b'{"version": 3, "dice": {"version": 3, "rolls": 7}}', profile_type(Dice))
    assert (profile.dice.throws, read.flaws) == (7, ())
    written = json.loads(encode(read))
    assert (written["version"], written["dice"]) == (3, {"version": 4, "throws": 7})


def test_a_setting_has_a_line_of_its_own_and_a_list_has_only_one():
    lines = encode(document_in(RICH)).decode().splitlines()
    assert '    "volume": 3,' in lines
    assert f'      "chart": {msgspec.json.encode(DATA["video"]["total"]["chart"]).decode()},' in lines


def test_a_reset_of_statistics_keeps_the_options():
    profile = load((FIXTURES / "written-by-494717b.json").read_bytes())
    profile.attack.reset_statistics()
    profile.video.reset_statistics()
    assert (profile.attack.options.level, profile.video.options.trainer) == ("slider", "after")


@pytest.mark.parametrize("junk", [None, 7, "x", [None], {"a": []}, ["3"]])
def test_a_bad_value_in_the_first_format_costs_no_more_for_being_migrated(junk):
    for path in ("solitaire.games.classic.placements", "solitaire.games", "video.total.hands", "video.wins"):
        data = json.loads(FIRST)
        container, key = holder(data, path)
        container[key] = junk
        profile = load(json.dumps(data).encode())
        assert (profile.video.cash, len(profile.solitaire.played)) == (95, 6)


def test_records_of_a_mode_that_is_not_installed_are_kept():
    raw = RICH
    for mode in (
        b'"american"',
        b'"joker"',
        b'"deuces"',
        b'"jacks"',
        b'"adjacent"',
        b'"any"',
        b'"tournament"',
    ):
        raw = raw.replace(mode, mode.replace(b'"', b'"lost-', 1))
    assert document_in(raw).flaws == ()
    assert encode(document_in(raw)).replace(b"lost-", b"") == encode(document_in(RICH))


def test_the_first_format_means_the_same_games():
    profile = load(FIRST)
    assert (
        card_names(card for card in profile.solitaire.game.restore().grid if card is not None)
        == "6s 3s 8h Qd"
    )
    attack = profile.attack.game.restore()
    assert (attack.phase, attack.score, card_names(attack.round.grid[:5])) == ("paused", 40, "As 7d 9s Ah 8h")
    hand = profile.video.hands["joker"].restore()
    assert (profile.video.cash, hand.stake, card_names(hand.draw().cards)) == (95, 5, "Jh 3d 9h Kc 3s")


@pytest.mark.parametrize("version", range(1, document.VERSION + 1))
def test_every_version_has_a_fixture_that_loads(version):
    assert document_in((FIXTURES / f"save-v{version}.json").read_bytes()).flaws == ()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_any_encoding_and_line_ending_reads_the_same(encoding, mark):
    assert document_in((mark + TEXT.replace("\n", "\r\n")).encode(encoding)) == document_in(RICH)


@pytest.mark.parametrize(
    "text",
    [json.dumps(DATA, sort_keys=True, indent="\t"), json.dumps(json.loads(TEXT, parse_int=float))],
    ids=["sorted keys", "7.0 for 7"],
)
def test_other_spellings_read_the_same(text):
    assert (load(text.encode()), document_in(text.encode()).flaws) == (load(RICH), ())


@pytest.mark.parametrize(
    ("path", "value", "cost"),
    [
        ("last_game", "", ""),
        ("tips_seen.0", 3, ""),
        ("settings", [], ""),
        ("settings.volume", -1, ""),
        ("settings.volume", True, ""),
        ("settings.volume", 10**400, ""),
        ("settings.rotation", 45, ""),
        ("settings.deck", "\ud800", ""),
        ("settings.deck", "a\0b", ""),
        ("settings.speed", "\ud800", ""),
        ("settings.initials", "A\n", ""),
        ("settings.volumn", 3, ""),
        ("settings.\udc00", 3, ""),
        ("settings.bindings.\udc00", "next", ""),
        ("surprise", {"a": [1]}, ""),
        ("video.cash", -5, ""),
        ("video.cash", math.inf, ""),
        ("video.bet", 3, ""),
        ("video.total.mistake_cost", math.nan, ""),
        ("video.total.chart.3", None, ""),
        ("video.total.hands.nothing", "many", ""),
        ("video.hands.bonus", DATA["video"]["hands"]["joker"], ""),
        ("video.hands.joker.stock", "Jh Jh 9h 2d 5h Kc 3s 9s Js Qh", "video.hands.joker"),
        ("video.hands.joker.stake", 3, "video.hands.joker"),
        ("video.hands.joker.held.0", 5, "video.hands.joker"),
        ("video.hands.jacks.drawn", "yes", "video.hands.jacks"),
        ("video.hands.jacks.note", "mine", ""),
        ("video.wins.1.date", "2027-02-30", "video.wins.1"),
        ("video.mistakes.2.cost", math.nan, "video.mistakes.2"),
        ("solitaire.current", "nowhere", ""),
        ("solitaire.replaced.deal", 0, "solitaire.replaced"),
        ("solitaire.daily.someday", {"score": 1}, ""),
        ("solitaire.games.classic.mode", "english", "solitaire.games.classic"),
        ("solitaire.games.classic.moves.1", "place 17", "solitaire.games.classic"),
        ("solitaire.games.classic.top", "As As", "solitaire.games.classic"),
        ("attack.games.any.place_to_sign", 0, ""),
        ("attack.games.any.place_to_sign", 9, ""),
        ("attack.games.any.phase", "round-over", "attack.games.any"),
        ("attack.games.any.rounds.0.note", 1, ""),
        ("attack.games.any.rounds.0.moves.0", "row 1", "attack.games.any"),
        ("attack.games.any.rounds.0.moves.0", 7, "attack.games.any"),
        ("attack.games.any.rounds.0.steps", 5401, "attack.games.any"),
        ("attack.replaced.rounds.1.steps", 7200, "attack.replaced"),
        ("attack.replaced.phase", "ready", "attack.replaced"),
        ("attack.statistics.any.recent.0", 101, ""),
    ],
    ids=lambda value: ascii(value)[:40],
)
@pytest.mark.slow
def test_one_bad_value_costs_only_the_smallest_thing_that_holds_it(path, value, cost):
    raw = edited(path, value)
    expected = json.loads(raw)
    container, key = holder(expected, cost if "." in cost else path)
    del container[key]
    without = document_in(json.dumps(expected).encode())
    assert (document_in(raw).parts, without.flaws) == (without.parts, ())
    assert len(document_in(raw).flaws) == 1
    assert document_in(raw).flaws[0].isprintable()


def test_a_number_too_long_for_python_or_a_byte_that_is_not_utf8_costs_only_itself():
    assert document_in(RICH.replace(b'"volume": 3', b'"volume": ' + b"9" * 5000)).flaws == (
        "settings.volume",
    )
    assert document_in(RICH.replace("Zoë".encode(), b"Zo\xeb")).flaws == ("settings.deck",)


def test_a_dropped_game_is_no_longer_current():
    solitaire = load(edited("solitaire.games.american.deal", -1)).solitaire
    assert (solitaire.current, list(solitaire.games)) == ("", ["daily-2027-01-30", "english", "classic"])


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("tips_seen", 200),
        ("solitaire.played", 2000),
        ("solitaire.statistics.american.recent", 100),
        ("video.total.chart", 300),
        ("video.statistics.jacks.chart", 300),
        ("video.mistakes", 100),
        ("attack.statistics.any.recent", 100),
    ],
)
def test_an_overlong_list_keeps_its_latest(path, limit):
    container, key = holder(DATA, path)
    items = container[key] * (limit + 1)
    container, key = holder(plain(edited(path, items)), path)
    assert container[key] == items[-limit:]


def test_too_many_days_keep_the_latest():
    days = [str(datetime.date.fromordinal(730_000 + number)) for number in range(3700)]
    raw = edited("attack.daily", {day: {"score": 1} for day in days})
    assert list(plain(raw)["attack"]["daily"]) == days[-3660:]


@pytest.mark.parametrize("path", ["video.wins", "attack.statistics.any.best"])
def test_a_best_list_is_put_in_order_and_cut_to_ten(path):
    container, key = holder(DATA, path)
    ranked = container[key]
    container, key = holder(plain(edited(path, ranked[::-1] * 9)), path)
    assert container[key] == [ranked[0]] * 9 + [ranked[1]]


def nested(depth):
    return b'{"version": 2, "x": ' + b"[" * (depth - 1) + b"]" * (depth - 1) + b"}"


def test_files_at_the_limits_load():
    assert document_in(nested(document.DEEPEST_NESTING)).flaws == ("x",)
    assert document_in(RICH.ljust(document.LARGEST_FILE)) == document_in(RICH)


@pytest.mark.parametrize(
    ("raw", "fault"),
    [
        (nested(document.DEEPEST_NESTING + 1), "nested more than 32"),
        (nested(100_000), "nested more than 32"),
        (RICH.ljust(document.LARGEST_FILE + 1), "larger than 8 MiB"),
        (edited("tips_seen", [{}] * document.MOST_OBJECTS), "too many values"),
        (edited("tips_seen", [0] * document.MOST_VALUES), "too many values"),
        (edited("tips_seen", [0] * 1001), "too many bad values"),
        *((edited("version", version), "no known version") for version in (0, -1, "1", True, None, 0.5)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_beyond_the_limits_is_refused(raw, fault):
    with pytest.raises(DamagedError) as refusal:
        document_in(raw)
    assert fault in str(damaged("save.json", refusal.value.damage))


def test_the_largest_save_that_play_can_make_is_within_the_limits():
    data = json.loads(RICH)
    days = {str(datetime.date.fromordinal(730_000 + n)): {"score": 1000, "par": 1000} for n in range(3660)}
    data["solitaire"]["daily"] = data["attack"]["daily"] = days
    data["video"]["daily"] = {"results": days}
    longest = {"stars": 2, "failures": 9, "playing": {"moves": ["switch 10 15"] * MOST_MOVES}}
    data["circuit"] = {"challenges": dict.fromkeys(map(str, range(1, 31)), longest)}  # the puzzles
    game = {"mode": "any", "deal": 1, "phase": "paused", "rounds": [{"moves": ["switch 10 15"] * 9999}] * 3}
    data["attack"]["games"], data["attack"]["replaced"] = dict.fromkeys("abcde", game), game
    daily = game | {"rounds": [{"moves": ["switch 10 15"] * 100}] * 3}
    data["attack"]["games"] |= dict.fromkeys(list(days)[:MOST_OPEN_DAYS], daily)
    raw = encode(Document({name: msgspec.json.encode(data[name]) for name in PARTS if name in data}))
    assert len(raw) < 0.8 * document.LARGEST_FILE
    assert raw.count(b"{") < 0.8 * document.MOST_OBJECTS
    assert raw.count(b",") < 0.9 * document.MOST_VALUES


def check_playable(read):
    """Whatever loads holds what the scenes count on, and loads again with nothing more to mend."""
    profile = document.profile_of(read.parts, full_profile())
    assert profile.video.playable_mode in BUILT_IN
    assert profile.video.bet in BETS
    for record in (profile.solitaire, profile.attack):
        assert record.game is None or record.game.restore()
    assert document_in(encode(read)) == read._replace(flaws=())


PATHS = sorted({path.rsplit(".", cut)[0] for path, _ in leaves(DATA) for cut in range(7)} - {"version"})
LETTERS = st.sampled_from("aA1 -é\0\n\ud800")
SCALARS = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(LETTERS, max_size=5)
    | st.sampled_from([value for _, value in leaves(DATA)])
)
VALUES = (
    SCALARS
    | st.lists(SCALARS, max_size=3)
    | st.dictionaries(st.text(LETTERS, max_size=3), SCALARS, max_size=2)
)


@pytest.mark.slow
def test_a_wrong_word_or_number_in_each_kind_of_place_loads():
    places = {path.rstrip(".0123456789").split(".")[-1] + path[:5]: (path, old) for path, old in leaves(DATA)}
    for path, old in places.values():
        if path != "version":
            check_playable(document_in(edited(path, "junk" if isinstance(old, str) else 777)))


@pytest.mark.slow
@given(st.sampled_from(PATHS), VALUES)
def test_any_value_anywhere_leaves_the_other_parts_whole(path, value):
    raw = edited(path, value)
    read = document_in(raw)
    check_playable(read)
    changed = {name for name, part in read.parts.items() if part != PARTS[name]}
    part, _, key = path.partition(".")
    options_of = set(OPTIONS.values()) if path == "settings" else {OPTIONS.get(key)}
    assert changed <= {part} | (options_of if part == "settings" else set())


@given(st.lists(st.tuples(st.integers(0, len(RICH)), st.integers(0, 3), st.binary(max_size=3)), max_size=3))
def test_any_bytes_anywhere_load_or_are_refused(edits):
    raw = RICH
    for at, length, new in edits:
        raw = raw[:at] + new + raw[at + length :]
    try:
        read = document_in(raw)
    except (DamagedError, NewerVersionError):
        return
    check_playable(read)
