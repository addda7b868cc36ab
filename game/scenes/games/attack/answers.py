"""The solver's answer to a typed deal."""

from collections.abc import Sequence

from game.rules import attack
from game.rules.cards import Card, card_label, parse_card
from game.scenes.games.answers import Advisor, Answer, Question, card_list, spaced
from game.scenes.games.attack.words import TITLES


def _answer(question: Question) -> Answer:
    from game.advice.attack import solve

    level = attack.MODES[question.mode].levels[0]  # a tournament is answered for its first round
    cards = [parse_card(word) for word in question.words]
    solution = solve(level, cards)
    rows = attack.rows_of(solution.grid)
    moves = "1 move" if len(solution.moves) == 1 else f"{len(solution.moves)} moves"
    lines = [f"{TITLES[level.mode].message}: the best score is {solution.score}, in {moves}."]
    for row, hand in zip(rows, attack.row_hands(solution.grid), strict=True):
        lines.append(f"{spaced(map(card_label, row))}{attack.POINTS[hand]:6}  {hand.label}")
    grid: Sequence[Card] = cards
    for number, move in enumerate(solution.moves, start=1):
        lines.append(f"{number:3}. {_move_words(grid, move)}")
        grid = attack.apply_move(grid, move)
    data = {"score": solution.score, "rows": [card_list(row) for row in rows], "moves": solution.moves}
    return Answer(data, "\n".join(lines))


def _move_words(grid: Sequence[Card], move: attack.Move) -> str:
    if move[0] == "switch":
        return f"Switch {card_label(grid[move[1]])} and {card_label(grid[move[2]])}"
    return f"Slide {move[0]} {move[1] + 1} {'right' if move[0] == 'row' else 'down'}"


ADVISOR = Advisor(f"{attack.CELLS} cards row by row", _answer)
