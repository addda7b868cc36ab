"""The pay table that `export` writes for a player to start from."""

from game.rules.paytables import COMMON_LINES, MOST_LINES, MOST_PAY
from game.storage.table_format import table_text
from game.storage.tables import built_in


def starter_text() -> str:
    """Return Jacks or Better as a file, with other common hands as comments."""
    table = built_in("jacks")._replace(title="My table")
    others = (f'# "{name}" = 1\n' for name in COMMON_LINES if name not in dict(table.lines))
    return (
        f"{table_text(table)}\n"
        f"# Take away a # to add a hand: up to {MOST_LINES} lines, each paying at most {MOST_PAY:,}.\n"
        '# Other ranks work too, as in "four queens", "four Js-Ks with J-A" and "9s or better".\n'
        "# Five of a kind and a wild royal flush need wild cards.\n"
        f"{''.join(others)}"
    )
