import json
import re

import pytest

from game.cli import main


def run(capsys, *arguments):
    status = main(arguments)
    return status, *capsys.readouterr()


@pytest.mark.slow
def test_the_card_as_json(capsys):
    status, out, _ = run(capsys, "strategy", "--mode", "Jacks", "--json")
    card = json.loads(out)
    assert (status, out.count("\n"), list(card)) == (0, 1, ["best", "variance", "return", "lines"])
    assert (card["best"], card["variance"]) == (99.5439, 19.5147)
    assert 0 < card["best"] - card["return"] <= 0.003
    lines = {line["text"]: line["holds"] for line in card["lines"]}
    assert lines["A high pair"] == ["JJ", "QQ", "KK", "AA"]
    assert lines["Four cards of a royal flush"] == ["TJQKs", "TJQAs", "TJKAs", "TQKAs", "JQKAs"]
    assert card["lines"][-1] == {"text": "Five new cards", "holds": [""]}


@pytest.mark.slow
def test_the_short_card_as_text_has_sections_and_examples(capsys):
    _, out, _ = run(capsys, "strategy", "--mode", "deuces", "--short")
    assert "Best play returns 100.7620%" in out
    assert re.search(r"\nFour deuces\n  1  The deuces alone .*(\[2.\].*){4}", out)
    assert 20 < len(re.findall(r"^ +\d+  ", out, re.MULTILINE)) <= 32


def test_an_own_table_is_found_or_its_trouble_named(capsys, tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/bad.toml").write_text("[pays]\nflush = -1")
    for mode, cause in ("bad", 'tables/bad.toml: "flush" must pay'), ("gone", "'gone'"):
        status, out, error = run(capsys, "strategy", "--mode", mode, "--data-dir", str(tmp_path))
        assert (status, out) == (2, "")
        assert cause in error


def test_advise_gives_each_hold_its_odds(capsys):
    _, out, _ = run(capsys, "advise", "video", "--mode", "tens", "--json", "As Ks Qs Js 4d")
    best = json.loads(out)["holds"][0]
    made = {name: count for name, count in best["odds"].items() if count}
    assert made == {"royal flush": 1, "flush": 8, "straight": 3, "tens or better": 12}
    assert len(best["odds"]) == 9
