"""`python -m build.strategies [GAME...]`: write the built-in games' strategy cards, and their index."""

import argparse

import msgspec

from game.advice.video.writer import write_strategy
from game.background.work import finished
from game.storage import strategies, tables


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", metavar="GAME", nargs="*", default=tables.BUILT_IN)
    games = parser.parse_args().games
    if unknown := set(games) - set(tables.BUILT_IN):
        parser.error(f"no game {min(unknown)!r}: choose from {', '.join(tables.BUILT_IN)}")
    returns = {mode: listing.best_return for mode, listing in tables.listings().items()}
    read = {mode: tables.read_table(tables.BUILT_IN_FOLDER / f"{mode}.toml") for mode in tables.BUILT_IN}
    for mode, table in read.items():
        if mode in games or mode not in returns:
            strategy = finished(write_strategy(table))
            (strategies.BUILT_IN_FOLDER / f"{mode}.card").write_bytes(strategies.encoded(strategy))
            returns[mode] = round(strategy.best_return, 4)
            print(f"{mode}: {returns[mode]}%, {len(strategy.full.lines)} lines", flush=True)
    rows = (
        f'"{mode}":'
        + msgspec.json.encode(tables.Listing(t.title, t.wild_name, dict(t.lines), returns[mode])).decode()
        for mode, t in read.items()
    )
    tables.INDEX.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
