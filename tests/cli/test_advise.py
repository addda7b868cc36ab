import json
import os
import signal
import subprocess
import sys
from functools import reduce

import pytest

from game.cli import main
from game.cli.lines import LONGEST_LINE
from game.rules.attack import MODES, apply_move, is_legal, rows_of, score_grid
from game.rules.cards import card_names, parse_cards
from game.rules.deals import numbered_deck

PAIR = "Qh Qc 7h 4s 2d"
DEAL = numbered_deck(1)[:20]
COMMAND = [sys.executable, "-m", "game", "advise"]


@pytest.fixture
def ask(capsys):
    def ask(*arguments):
        assert main(["advise", *arguments]) == 0
        printed = capsys.readouterr()
        assert not printed.err
        return json.loads(printed.out) if "--json" in arguments else printed.out

    return ask


@pytest.fixture
def stream():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "video", "--json", "-"], bufsize=0, **pipes) as process:
        process.stdin.write(PAIR.encode() + b"\n")
        assert json.loads(process.stdout.readline())["hold"] == ["Qh", "Qc"]
        yield process


def test_video_lists_all_holds_best_first(ask):
    answer = ask("video", "--mode", "jacks", "--json", PAIR)
    assert (answer["hold"], answer["ev"]) == (["Qh", "Qc"], 24915 / 16215)
    assert answer["holds"][0].items() >= {"hold": ["Qh", "Qc"], "ev": answer["ev"]}.items()
    assert len(answer["holds"]) == 32


@pytest.mark.parametrize(
    "arguments",
    [
        ["video", "qh", "QC", "--json", "7♥,4s", "--mode", "funky", "2D"],
        ["--json", "--mode=Funky", "Video", "Q♥, Q♣, 7♥, 4♠, 2♦"],
    ],
)
def test_cards_and_flags_come_in_any_form_and_order(ask, arguments):
    assert ask(*arguments) == ask("video", PAIR, "--json")


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_attack_moves_lead_to_the_rows(ask, mode):
    answer = ask("attack", "--json", "--mode", mode, card_names(DEAL))
    moves = [tuple(move) for move in answer["moves"]]
    grid = reduce(apply_move, moves, DEAL)
    assert all(is_legal(MODES[mode].levels[0], move) for move in moves)
    assert [parse_cards(" ".join(row)) for row in answer["rows"]] == rows_of(grid)
    assert answer["score"] == score_grid(grid) > score_grid(DEAL)


@pytest.mark.parametrize("empty_rows", [". " * 20, "..... " * 4])
def test_solitaire_completes_a_royal_flush(ask, empty_rows):
    position = ["solitaire", "As Ks . Js Ts", empty_rows, "Qs"]
    answer = ask(*position, "--json")
    assert answer["cell"] == 2
    assert answer["expected"] > 500
    assert ask(*position).startswith("Place Q♠ in row 1, column 3.")


def test_answers_to_read(ask):
    assert "hold Q♥ Q♣" in ask("video", PAIR)
    assert "hold nothing" in ask("video", "2c 4d 7h 9s Tc")
    assert "1. Switch " in ask("attack", card_names(DEAL))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "GAME"),
        (["bridge", PAIR], "'bridge'"),
        (["video"], "give 5 cards"),
        (["video", "--mode", "slider", PAIR], "no mode 'slider'"),
        (["video", "--jsno", PAIR], "--jsno"),
        (["video", "-", PAIR], "not both"),
        (["video", "Qh Qc"], "5 cards, not 2"),
        (["video", "Qh Qc 7h 4s 1d"], "'1d' is not a card"),
        (["video", "Qh Qc 7h 4s qh"], "Qh appears twice"),
        (["video", "Qh Qc 7h 4s Jk"], "only Joker Poker"),
        (["attack", PAIR], "20 cards, not 5"),
        (["solitaire", ". " * 24, "As"], "26 in all, not 25"),
        (["solitaire", ". " * 26], "the card to place"),
        (["solitaire", "As", ". " * 24, "As"], "As appears twice"),
        (["solitaire", card_names(range(26))], "no empty cell"),
    ],
)
def test_a_wrong_argument_gets_its_cause_on_standard_error(capsys, arguments, cause):
    assert main(["advise", *arguments]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert not printed.out


@pytest.mark.slow
def test_bad_lines_are_answered_and_the_run_goes_on():
    lines = ["# hands", "", f"{PAIR} # a pair", "Qh Qc", "x" * 2 * LONGEST_LINE, PAIR]
    done = subprocess.run(
        [*COMMAND, "video", "-", "--json"], input="\r\n".join(lines).encode("utf-16"), capture_output=True
    )
    first, short, long, last = map(json.loads, done.stdout.splitlines())
    assert first == last
    assert short == {"error": "line 4: a Video Poker hand has 5 cards, not 2"}
    assert long == {"error": f"line 5: a line has {LONGEST_LINE} characters at most"}
    assert (done.returncode, done.stderr) == (2, b"")


@pytest.mark.slow
def test_each_line_is_answered_at_once(stream):
    stream.stdin.close()
    assert (stream.wait(), stream.stderr.read()) == (0, b"")


@pytest.mark.slow
def test_a_closed_pipe_ends_the_run_quietly(stream):
    stream.stdout.close()
    stream.stdin.write(PAIR.encode() + b"\n")
    assert (stream.wait(), stream.stderr.read()) == (141, b"")


@pytest.mark.slow
@pytest.mark.skipif(
    os.name != "posix" or signal.getsignal(signal.SIGINT) == signal.SIG_IGN, reason="no Ctrl-C to send"
)
def test_ctrl_c_ends_the_run_quietly(stream):
    stream.send_signal(signal.SIGINT)
    assert (stream.wait(), stream.stderr.read()) == (130, b"")


@pytest.mark.slow
def test_an_ascii_terminal_gets_letters_for_suits_and_pygame_stays_out():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii", "PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run([*COMMAND, "video", PAIR], env=environment, capture_output=True, check=True)
    assert b"hold Qh Qc" in done.stdout
    assert b"game.advice.video" in done.stderr
    assert b"pygame" not in done.stderr
