"""The games to choose from: ours in their groups, then the player's own. A table is read only on demand."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from pathlib import Path

from game.rules.paytables import PayTable
from game.scenes.games.kind import Mode, ModeError
from game.storage.tables import BUILT_IN, GROUPS, MissingTableError, TableError, find_table, own_tables
from game.ui.words import hand_names

OWN_GROUP = "Your own tables"

_GROUP_OF = {mode: group for group, modes in GROUPS.items() for mode in modes}
_SHORTER = {
    "jacks": ("Jacks",),
    "jacks-8-5": ("8/5 Jacks",),
    "tens": ("Tens",),
    "all-american": ("American",),
    "bonus-deluxe": ("Deluxe",),
    "aces-faces": ("Aces, Faces", "Faces"),
    "aces-eights": ("Aces, Eights", "Eights"),
    "double-bonus": ("Dbl Bonus",),
    "double-double": ("Dbl Dbl Bonus", "Dbl Dbl"),
    "triple-double": ("Triple Double", "Triple"),
    "super-double": ("Super Double", "Super"),
    "deuces": ("Deuces",),
    "nsu-deuces": ("Ugly Ducks", "Ducks"),
    "loose-deuces": ("Loose",),
    "bonus-deuces": ("B. Deuces",),
    "joker": ("Joker",),
    "joker-two-pair": ("Joker 2 Pair", "Joker 2P"),
}
_CUTS = (24, 16, 11, 7)  # letters of a player's title


@lru_cache(maxsize=32)
def mode_of(table: PayTable) -> Mode:
    title, ours = table.title, table.mode in BUILT_IN
    cut = (title[:letters].rstrip() + "…" for letters in _CUTS if letters + 1 < len(title))
    names = (title, *(_SHORTER.get(table.mode, ()) if ours else cut))
    pays = [(hand_names(line.name), line.pay) for line in table.lines]
    return Mode(
        names, f"Pays from {table.lines[-1].name}.", pays, table.deck, _GROUP_OF.get(table.mode, OWN_GROUP)
    )


class Modes(Mapping[str, Mode]):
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
