"""The analyser's answer to a hand typed on the command line, which is always in English."""

from pathlib import Path

from game.background.work import Work
from game.rules.cards import card_label, card_labels, parse_card
from game.scenes.games.answers import Advisor, Answer, Question, card_list, spaced
from game.storage.tables import find_table

_HOLDS_SHOWN = 5


def _answer(question: Question) -> Answer:
    from game.advice.video import analyse, describe, odds
    from game.words.holds import hold_words

    table, cards = find_table(question.data_dir, question.mode), [parse_card(word) for word in question.words]
    holds = analyse(table, cards)
    kept = [[cards[position] for position in sorted(hold.positions)] for hold in holds]
    chances = odds(table, cards)
    listed = [
        {"hold": card_list(held), "ev": hold.ev, "odds": chances[hold.positions].counts}
        for held, hold in zip(kept, holds, strict=True)
    ]
    play = card_labels(kept[0])
    lines = [f"{table.title}: hold {play}. The best holds, with their mean pay for a bet of 1:"]
    for hold in holds[:_HOLDS_SHOWN]:
        faces = [card_label(card) if index in hold.positions else "-" for index, card in enumerate(cards)]
        lines.append(f"{spaced(faces)}{hold.ev:11.4f}  {hold_words(describe(table, cards, hold.positions))}")
    return Answer({"hold": listed[0]["hold"], "ev": holds[0].ev, "holds": listed}, "\n".join(lines))


class _Advisor(Advisor):
    def strategy_card(self, data_dir: Path, mode: str, *, short: bool) -> Work[Answer]:
        from game.scenes.games.video.school.printing import printed_card

        return printed_card(data_dir, mode, short)


ADVISOR = _Advisor("5 cards", _answer)
