"""The games to choose from: the built-in ones in their families, and then the player's own."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from game.rules.paytables import PayTable
from game.scenes.games.kind import Mode, ModeError
from game.storage.tables import BUILT_IN, FAMILIES, MissingTableError, TableError, find_table, own_tables
from game.words import later, later_as, tr, tr_asset
from game.words.pay_lines import line_names, line_noun

OWN_GROUP = later("Your own tables")

_FAMILY_NAMES = {
    "jacks": later_as("family of games", "Jacks or Better"),
    "bonus": later_as("family of games", "Bonus"),
    "double-bonus": later_as("family of games", "Double Bonus"),
    "deuces": later_as("family of games", "Deuces Wild"),
    "joker": later_as("family of games", "Joker Poker"),
}
_GROUP_OF = {mode: _FAMILY_NAMES[family] for family, modes in FAMILIES.items() for mode in modes}
_FAVOURITES = ("funky", "jacks", "bonus", "deuces", "joker")
_SHORTER = {
    "jacks": (later_as("short for: Jacks or Better", "Jacks"),),
    "jacks-8-5": (later_as("short for: 8/5 Jacks or Better", "8/5 Jacks"),),
    "tens": (later_as("short for: Tens or Better", "Tens"),),
    "all-american": (later_as("short for: All American", "American"),),
    "bonus-deluxe": (later_as("short for: Bonus Deluxe", "Deluxe"),),
    "aces-faces": (
        later_as("short for: Aces and Faces", "Aces, Faces"),
        later_as("short for: Aces and Faces", "Faces"),
    ),
    "aces-eights": (
        later_as("short for: Aces and Eights", "Aces, Eights"),
        later_as("short for: Aces and Eights", "Eights"),
    ),
    "double-bonus": (later_as("short for: Double Bonus", "Dbl Bonus"),),
    "double-double": (
        later_as("short for: Double Double Bonus", "Dbl Dbl Bonus"),
        later_as("short for: Double Double Bonus", "Dbl Dbl"),
    ),
    "triple-double": (
        later_as("short for: Triple Double Bonus", "Triple Double"),
        later_as("short for: Triple Double Bonus", "Triple"),
    ),
    "super-double": (
        later_as("short for: Super Double Bonus", "Super Double"),
        later_as("short for: Super Double Bonus", "Super"),
    ),
    "deuces": (later_as("short for: Deuces Wild", "Deuces"),),
    "nsu-deuces": (
        later_as("short for: Not So Ugly Ducks", "Ugly Ducks"),
        later_as("short for: Not So Ugly Ducks", "Ducks"),
    ),
    "loose-deuces": (later_as("short for: Loose Deuces", "Loose"),),
    "bonus-deuces": (later_as("short for: Bonus Deuces", "B. Deuces"),),
    "joker": (later_as("short for: Joker Poker", "Joker"),),
    "joker-two-pair": (
        later_as("short for: Joker Two Pair", "Joker 2 Pair"),
        later_as("short for: Joker Two Pair", "Joker 2P"),
    ),
}
_CUTS = (24, 16, 11, 7)  # how many letters of a player's title its shorter forms keep


def title_of(pay_table: PayTable) -> str:
    """Return a game's title for the screen. A player's own title is never translated."""
    return tr_asset(pay_table.title) if pay_table.mode in BUILT_IN else pay_table.title


def mode_of(pay_table: PayTable) -> Mode:
    """Describe a game for the lobby."""
    title = title_of(pay_table)
    if pay_table.mode in BUILT_IN:
        shorter = [str(name) for name in _SHORTER.get(pay_table.mode, ())]
    else:
        shorter = [title[:letters].rstrip() + "…" for letters in _CUTS if letters + 1 < len(title)]
    # Translators: the lowest hand that pays, such as "jacks or better".
    note = tr("Pays from {hand}.", hand=line_noun(pay_table.easiest))
    pays = [(line_names(line.pattern), line.pay) for line in pay_table.lines]
    group = _GROUP_OF.get(pay_table.mode, OWN_GROUP)
    extra = pay_table.mode in BUILT_IN and pay_table.mode not in _FAVOURITES
    return Mode((title, *shorter), note, pays, pay_table.deck, group, extra)


class Modes(Mapping[str, Mode]):
    """The games by name. A file is read only when its game, or the whole list, is asked for."""

    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir

    @cached_property
    def _keys(self) -> list[str]:
        return [*BUILT_IN, *own_tables(self._folder).tables]

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def __getitem__(self, mode: str) -> Mode:
        try:
            return mode_of(find_table(self._folder, mode))
        except MissingTableError:
            raise KeyError(mode) from None
        except TableError as error:
            raise ModeError(str(error)) from None
