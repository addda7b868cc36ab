import json
import zlib

import pytest

from game.advice.video.card import Strategy
from game.background.work import finished
from game.rules.paytables import pay_table
from game.storage.strategies import kept_return, kept_strategy, work_out_return, work_out_strategy
from game.storage.tables import built_in

OWN = pay_table("own", "Own", {"flush": 6})


@pytest.fixture
def made(monkeypatch, tmp_path):
    """The tables whose cards were made. Each gets those of Jacks or Better."""
    tables, jacks = [], kept_strategy(tmp_path, built_in("jacks"))

    def write(table):
        yield 0.5
        tables.append(table)
        return Strategy(12.5, 3.0, jacks.full._replace(table=table), jacks.short._replace(table=table))

    monkeypatch.setattr("game.advice.video.writer.write_strategy", write)
    return tables


def test_a_card_is_made_once_and_follows_the_pays_and_not_the_name(tmp_path, made):
    assert kept_strategy(tmp_path, OWN) is None
    strategy = finished(work_out_strategy(tmp_path, OWN))
    assert (finished(work_out_strategy(tmp_path, OWN)), made) == (strategy, [OWN])
    assert kept_return(tmp_path, OWN._replace(mode="other", title="Other")) == 12.5
    assert kept_return(tmp_path, pay_table("own", "Own", {"flush": 7})) is None
    assert kept_return(tmp_path, pay_table("own", "Own", {"flush": 6}, "joker")) is None


def test_a_copy_of_a_built_in_game_needs_no_work(tmp_path):
    assert round(kept_return(tmp_path, built_in("tens")._replace(mode="mine")), 4) == 99.1388


def test_a_card_that_an_earlier_release_kept_is_made_again(tmp_path, made):
    game = "1; none; flush 6"
    card = [1.0, [[[["rest", 0, 0, "23456789TJQKA", None, 0, ""]], [0, 9, 18, 27, 36]]]]
    raw = json.dumps({"game": game, "best_return": 1.0, "variance": 1.0, "cards": [card, card]}).encode()
    (tmp_path / "strategies").mkdir()
    (tmp_path / f"strategies/{zlib.crc32(game.encode()):08x}.card").write_bytes(
        b"%08x " % zlib.crc32(raw) + raw
    )
    assert (kept_strategy(tmp_path, OWN), kept_return(tmp_path, OWN)) == (None, None)
    assert (finished(work_out_strategy(tmp_path, OWN)).best_return, made) == (12.5, [OWN])


def test_a_damaged_card_is_made_again(tmp_path, made):
    finished(work_out_strategy(tmp_path, OWN))
    (path,) = (tmp_path / "strategies").iterdir()
    path.write_bytes(path.read_bytes().replace(b"12.5", b"99.5"))
    assert finished(work_out_strategy(tmp_path, OWN)).best_return == 12.5
    assert len(made) == 2


def test_a_folder_that_cannot_be_written_costs_only_time(tmp_path, made):
    (tmp_path / "strategies").touch()
    assert finished(work_out_strategy(tmp_path, OWN)).best_return == 12.5


def test_cancelled_work_keeps_nothing(tmp_path):
    work = work_out_strategy(tmp_path, OWN)
    assert next(work) < 0.01
    work.close()
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_return_is_exact_and_kept(tmp_path):
    doubled = pay_table("own", "Own", {name: 2 * pay for name, pay in built_in("deuces").lines}, "deuces")
    assert finished(work_out_return(tmp_path, doubled)) == pytest.approx(2 * 100.761961, abs=1e-5)
    assert kept_return(tmp_path, doubled) == pytest.approx(2 * 100.761961, abs=1e-5)
    assert kept_strategy(tmp_path, doubled) is None
