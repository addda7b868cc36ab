"""Writes assets/book.txt, from fixed seeds."""

from collections.abc import Sequence

from build.book.boards import proved_board
from build.book.grades import chosen
from build.book.proof import Proof
from game.rules.book import GRADES
from game.storage.book_file import FILE, puzzle_line

SEEDS = range(3000)


def book_text(proofs: Sequence[Proof]) -> str:
    puzzles = (proof for grade in GRADES for proof in chosen(proofs, grade))
    return "".join(puzzle_line(each.level, each.goal, each.cards, each.solution) + "\n" for each in puzzles)


def main() -> None:
    proofs = [proof for proof in map(proved_board, SEEDS) if proof]
    FILE.write_text(book_text(proofs), "ascii", newline="\n")


if __name__ == "__main__":
    main()
