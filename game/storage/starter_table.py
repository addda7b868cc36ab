"""The pay table that `export` writes for a player to start from."""

from game.rules.paytables import MOST_LINES, MOST_PAY, PATTERNS
from game.storage.table_format import table_text
from game.storage.tables import built_in


def starter_text() -> str:
    """Jacks or Better, and as comments the other hands that a table may pay for."""
    table = built_in("jacks")._replace(title="My table")
    others = (f'# "{name}" = 1\n' for name in PATTERNS if name not in dict(table.lines))
    limits = f"up to {MOST_LINES} lines, each paying at most {MOST_PAY:,}"
    return f"{table_text(table)}\n# Take away a # to add a hand: {limits}.\n{''.join(others)}"
