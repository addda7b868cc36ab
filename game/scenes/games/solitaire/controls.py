"""How each way to play is worked: what its cells and buttons do. One is made for each position."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Protocol

from game.cues import Cue
from game.rules.cards import Card, card_label
from game.rules.solitaire import CELLS, Cell, Move, Solitaire
from game.rules.solitaire.reserve import RESERVE, Reserve
from game.rules.solitaire.shuffle import DONE, Shuffle
from game.rules.solitaire.waste import DISCARD, Waste
from game.scenes.games.answers import card_list
from game.scenes.games.button import Button
from game.scenes.games.solitaire.board import cell_name
from game.scenes.games.solitaire.layout import Panel
from game.words.cards import card_words

CELL_IDS = [f"cell-{cell}" for cell in range(CELLS)]


class Playable(Protocol):
    """What the controls need of the table."""

    def play(self, move: Move) -> None: ...
    def gripped(self, cue: Cue) -> None: ...
    def refuse(self, reason: str) -> None: ...


class Controls:
    """The standard game."""

    panel = Panel.NONE
    aside: Move | None = None  # what dropping the card on the pile or its button does
    tip = "Make a poker hand in every row and column"

    def __init__(self, game: Solitaire, table: Playable) -> None:
        self.game, self.table = game, table
        self.selected: Cell | None = None  # whose card has been picked up
        self.taking = False  # the top of the pile, in place of the current card

    @property
    def card(self) -> Card | None:
        """The card in hand."""
        return self.game.aside[-1] if self.taking else self.game.card

    def cells(self) -> Sequence[Cell]:
        return self.game.empty_cells

    def cell_words(self, cell: Cell) -> tuple[str, str]:
        """Its label and its verb."""
        return f"{_named(self.card, card_words)} to {cell_name(cell)}", "Place"

    def choose(self, cell: Cell) -> None:
        self.table.play(Move("take" if self.taking else "place", (cell,)))

    def grab(self, cell: Cell | None) -> bool:
        """Begin a drag in this cell, or on the pile. Says whether that takes hold of a card."""
        return cell in self.cells()

    def buttons(self) -> Iterator[Button]:
        """Those beside Hint and Undo."""
        yield from ()

    def pile_button(self) -> Button | None:
        return None

    def describe(self) -> dict[str, object]:
        return {}

    def lead_to(self, move: Move) -> str:
        """Get ready for a hinted move, and return the target to choose next."""
        self.taking = move.kind == "take"
        return CELL_IDS[move.cells[0]] if move.cells else move.kind


class WasteControls(Controls):
    game: Waste
    panel, aside = Panel.WASTE, DISCARD
    tip = "You may discard five cards"

    def buttons(self) -> Iterator[Button]:
        yield Button(
            "discard", "Discard", partial(self.table.play, DISCARD), (f"Discard {self.game.discards}",)
        )

    def describe(self) -> dict[str, object]:
        return {"discards": self.game.discards}


class ReserveControls(Controls):
    panel, aside = Panel.RESERVE, RESERVE
    tip = "Five cards may wait in the reserve"

    def buttons(self) -> Iterator[Button]:
        if self.taking:
            yield Button("reserve", "Put back", self._take)
        else:
            yield Button("reserve", "Reserve", partial(self.table.play, RESERVE))

    def grab(self, cell: Cell | None) -> bool:
        if cell is None and self.game.aside:
            self.taking = True
            return True
        return super().grab(cell)

    def pile_button(self) -> Button:
        return Button("take", "Put back" if self.taking else "Take from reserve", self._take)

    def describe(self) -> dict[str, object]:
        return {"reserve": card_list(self.game.aside), "taking": self.taking}

    def _take(self) -> None:
        if self.game.aside:
            self.taking = not self.taking
            self.table.gripped(Cue.HOLD if self.taking else Cue.RELEASE)
        else:
            self.table.refuse("The reserve is empty")


class ShuffleControls(Controls):
    tip = "Switch any two cards, until Done"

    def cells(self) -> Sequence[Cell]:
        return range(CELLS)

    def cell_words(self, cell: Cell) -> tuple[str, str]:
        label = f"{_named(self.game.grid[cell], card_words)}, {cell_name(cell)}"
        if cell == self.selected:
            return f"{label}, picked up", "Let go"
        return label, "Pick up" if self.selected is None else "Switch"

    def choose(self, cell: Cell) -> None:
        if self.selected is None or self.selected == cell:
            self.selected = cell if self.selected is None else None
            self.table.gripped(Cue.RELEASE if self.selected is None else Cue.HOLD)
        else:
            self.table.play(Move("switch", (self.selected, cell)))

    def grab(self, cell: Cell | None) -> bool:
        self.selected = cell
        return cell is not None

    def buttons(self) -> Iterator[Button]:
        yield Button("go", "Done", partial(self.table.play, DONE), ("DONE",), primary=True)

    def describe(self) -> dict[str, object]:
        return {"selected": self.selected}

    def lead_to(self, move: Move) -> str:
        if self.selected not in move.cells:
            self.selected = None
        return next((CELL_IDS[cell] for cell in move.cells if cell != self.selected), "go")


_CONTROLS = {Solitaire: Controls, Waste: WasteControls, Reserve: ReserveControls, Shuffle: ShuffleControls}


def controls_for(game: Solitaire) -> type[Controls]:
    return _CONTROLS[type(game)]


def move_words(game: Solitaire, move: Move) -> str:
    """As advice gives it."""
    match move:
        case ("place", (cell,)):
            return cell_name(cell)
        case ("take", (cell,)):
            return f"take {card_label(game.aside[-1])} to {cell_name(cell)}"
        case ("switch", cells):
            return "switch " + " and ".join(_named(game.grid[cell]) for cell in cells)
    return "nothing better found" if move == DONE else f"{move.kind} {_named(game.card)}"


def _named(card: Card | None, name: Callable[[Card], str] = card_label) -> str:
    return "" if card is None else name(card)
