"""A pay table as a TOML file. The built-in games and the player's own have the same form."""

import re
import tomllib
from typing import Any, NamedTuple

from game.rules.line_grammar import LineError, mended, name_of, one_slip_from, pattern_named, wild_cards_named
from game.rules.patterns import NATURAL_ROYAL_FLUSH, ROYAL_FLUSH, WILD_ROYAL_FLUSH
from game.rules.paytables import (
    MOST_LINES,
    MOST_PAY,
    WILD_CARDS,
    PayTable,
    can_be_made,
    canonical_names,
    pay_table,
)
from game.storage.coin_columns import MOST_COINS
from game.text import printable
from game.words import number, plural, tr

MOST_BYTES = 64 * 1024
LONGEST_ROW = 2000  # characters; TOML takes time with the square of a key's length
LONGEST_TITLE = 60

_SETTINGS = ("title", "wild", "coins")
# What the editor of version 1 wrote. It showed the return and allowed any lines, so these files are as meant.
_FROM_FIRST_EDITOR = (
    r'title = ".*"\nwild = "\w+"  # "none", "deuces" or "joker"\n\n'
    r'\[pays\]  # times the bet, stake included\n("[^"\n]+" = \d+\n)+'
)


class FormatError(ValueError):
    """Says where in a file the trouble is, and what it is."""


class TableFile(NamedTuple):
    pay_table: PayTable
    says_coins: bool  # the file settles how many coins its pays are for


def parse_table(mode: str, raw: bytes) -> TableFile:
    text = _text(raw)
    entries = _with_plain_keys(_document(text))
    pays = entries.pop("pays", None)
    if not isinstance(pays, dict):
        raise FormatError(tr("the pays must stand under a line that says [pays]"))
    for key in entries:
        if key not in _SETTINGS and not _is_line(key):
            raise FormatError(tr("{key} is not title, wild, coins or [pays]", key=_quoted(key)))
    # To TOML, a setting that is written below the pays is one of them.
    entries = _with_plain_keys(entries, pays)
    title, wild = _title(entries.pop("title", "")), _wild(entries.pop("wild", "none"))
    coins = entries.pop("coins", None)
    pays = _pays(entries, _coins(1 if coins is None else coins))
    as_meant = re.fullmatch(_FROM_FIRST_EDITOR, text) is not None
    if not as_meant:
        check_lines(pays, wild)
    pays = pays if wild == "none" else _with_unpaid_wild_royals(pays)
    return TableFile(
        pay_table(mode, title or mode[:LONGEST_TITLE], pays, wild), as_meant or coins is not None
    )


def table_text(table: PayTable, *, say_coins: bool = False) -> str:
    """Return a table as its file. `say_coins` marks pays that only look like those for several coins."""
    title = printable(table.title).replace("\\", "\\\\").replace('"', '\\"')
    rows = [
        f'title = "{title}"',
        f'wild = "{table.wild_name}"  # "none", "deuces" or "joker"',
        *(["coins = 1  # these pays are meant for a bet of one coin"] if say_coins else []),
        "",
        "[pays]  # for one coin, stake included",
        *(f'"{line.name}" = {line.pay}' for line in table.lines),
    ]
    return "\n".join(rows) + "\n"


def check_lines(pays: dict[str, int], wild: str) -> None:
    """Raise FormatError if two of the lines are one, or if a line does not go with the wild cards."""
    typed_as: dict[str, str] = {}
    spare = _spare_royal(pays)
    for key, name in canonical_names(pays).items():
        if key != spare and (first := typed_as.setdefault(name, key)) != key:
            raise FormatError(
                tr("{key} is given twice: {first} is the same hand", key=_quoted(key), first=_quoted(first))
            )
        if pays[key] and (trouble := _wild_trouble(key, wild)):
            raise FormatError(trouble)


def _with_unpaid_wild_royals(pays: dict[str, int]) -> dict[str, int]:
    """Where wild royals are set to pay 0, keep a lone "royal flush" line from paying them after all."""
    pay_for = {pattern_named(key): pay for key, pay in pays.items()}
    if pay_for.get(WILD_ROYAL_FLUSH) != 0 or NATURAL_ROYAL_FLUSH in pay_for:
        return pays
    natural = name_of(NATURAL_ROYAL_FLUSH)
    return {natural if pattern_named(key) == ROYAL_FLUSH else key: pay for key, pay in pays.items()}


def _spare_royal(pays: dict[str, int]) -> str | None:
    """Return a "royal flush" line that stands beside a natural and a wild one, and contradicts neither."""
    pay_for = {pattern_named(key): pay for key, pay in pays.items()}
    if not pay_for.keys() >= {ROYAL_FLUSH, NATURAL_ROYAL_FLUSH, WILD_ROYAL_FLUSH}:
        return None
    plain, natural, wild = pay_for[ROYAL_FLUSH], pay_for[NATURAL_ROYAL_FLUSH], pay_for[WILD_ROYAL_FLUSH]
    if natural not in (0, plain) and plain > wild:
        return None
    return next(key for key in reversed(pays) if pattern_named(key) == ROYAL_FLUSH)


def _wild_trouble(key: str, wild: str) -> str | None:
    pattern, named, line = pattern_named(key), wild_cards_named(key), _quoted(key)
    if wild == "none" and (named or not can_be_made(pattern, wild)):
        return tr(
            '{line} needs wild cards, and nothing is wild: set wild = "deuces" or wild = "joker"', line=line
        )
    if named not in (None, wild):
        return tr('{line} does not go with wild = "{wild}"', line=line, wild=wild)
    if can_be_made(pattern, wild):
        return None
    if pattern.kicker:
        return tr("{line} needs a plain 2 as its kicker, but deuces are wild", line=line)
    return tr("{line} cannot be made: there are only four deuces, and no other wild card", line=line)


def _text(raw: bytes) -> str:
    if len(raw) > MOST_BYTES:
        raise FormatError(tr("the file is over {size} KiB", size=MOST_BYTES // 1024))
    try:
        text = raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        row = error.object.count(b"\n", 0, error.start) + 1
        raise FormatError(tr("line {row} is not UTF-8 text: save the file as UTF-8", row=row)) from None
    rows = re.split("\r\n?|\n", text.replace("\N{NO-BREAK SPACE}", " "))
    # A word processor curls quotes. Within plain quotes, the curled ones are part of a title.
    return "\n".join(re.sub("[“”„]", '"', row) if re.match("[^\"']*[“„]", row) else row for row in rows)


def _document(text: str) -> dict[str, Any]:
    rows = text.split("\n")
    for row, written in enumerate(rows, start=1):
        if len(written) > LONGEST_ROW:
            raise FormatError(tr("line {row} is over {most} characters", row=row, most=number(LONGEST_ROW)))
    try:
        return tomllib.loads(text if text.endswith("\n") else text + "\n")
    except RecursionError:
        raise FormatError(tr("brackets are nested too deeply")) from None
    except tomllib.TOMLDecodeError as error:
        raise FormatError(_syntax_trouble(str(error), rows)) from None


def _syntax_trouble(message: str, rows: list[str]) -> str:
    """Explain a message of tomllib's, which has the line's number nowhere else."""
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", message)
    if not found:
        return tr("a quote or bracket is never closed: {cause}", cause=message)
    cause, row = found[1], int(found[2])
    written = _quoted(rows[row - 1].strip())
    if "overwrite" in cause or "twice" in cause:
        return tr("line {row}, {text}, repeats an earlier line", row=row, text=written)
    return tr(
        # Translators: "full house" stays in English, as in the file.
        'line {row}, {text}, is not TOML ({cause}): write it like "full house" = 9, with plain quotes',
        row=row,
        text=written,
        cause=printable(cause),
    )


def _plain(key: str) -> str:
    return " ".join(key.lower().replace("_", " ").split())


def _with_plain_keys(*sections: dict[str, Any]) -> dict[str, Any]:
    """Merge sections, with the settings' keys in lower case. A pay line keeps its spelling, for messages."""
    entries = {}
    for section in sections:
        for key, value in section.items():
            name = _plain(key) if _plain(key) in (*_SETTINGS, "pays") else key
            if name in entries:
                raise FormatError(tr("{key} is given twice", key=_quoted(key)))
            entries[name] = value
    return entries


def _title(title: object) -> str:
    if not isinstance(title, str) or len(title) > LONGEST_TITLE:
        raise FormatError(
            tr('"title" must be text in quotes, of at most {most} characters', most=LONGEST_TITLE)
        )
    return printable(" ".join(title.split()))


def _wild(wild: object) -> str:
    if not isinstance(wild, str) or _plain(wild) not in WILD_CARDS:
        # Translators: the words in quotes stay in English, as in the file.
        raise FormatError(tr('"wild" must be "none", "deuces" or "joker"'))
    return _plain(wild)


def _coins(coins: object) -> int:
    if type(coins) is not int or not 1 <= coins <= MOST_COINS:
        raise FormatError(
            tr('"coins" must be a whole number from 1 to {most}, with no quotes', most=MOST_COINS)
        )
    return coins


def _pays(entries: dict[str, Any], coins: int) -> dict[str, int]:
    """Return what each line pays for one coin."""
    for key, pay in entries.items():
        try:
            pattern_named(key)
        except LineError as error:
            raise FormatError(_line_trouble(key, error)) from None
        line = _quoted(key)
        if type(pay) is not int or not 0 <= pay <= MOST_PAY * coins:
            most = number(MOST_PAY * coins)
            raise FormatError(
                tr("{line} must pay a whole number from 0 to {most}, with no quotes", line=line, most=most)
            )
        if pay % coins:
            raise FormatError(
                tr(
                    "{line} pays {pay}, which coins = {coins} does not divide: round it",
                    line=line,
                    pay=number(pay),
                    coins=coins,
                )
            )
    paying = sum(map(bool, entries.values()))
    if not 1 <= paying <= MOST_LINES:
        raise FormatError(
            plural(
                "[pays] has {count} line that pays, and must have 1 to {most}",
                "[pays] has {count} lines that pay, and must have 1 to {most}",
                paying,
                most=MOST_LINES,
            )
        )
    return {key: pay // coins for key, pay in entries.items()}


def _is_line(key: str) -> bool:
    try:
        pattern_named(key)
    except LineError:
        return False
    return True


def _line_trouble(key: str, error: LineError) -> str:
    line = _quoted(key)
    if error.cause == "range":
        return tr(
            "{line} can be read with the ace high or low: write a range from its lowest rank, as in J-A",
            line=line,
        )
    if error.cause == "kicker":
        # Translators: the example stays in English, as in the file.
        return tr(
            '{line} has no possible kicker: name a further card of another rank, as in "four aces with 2-4"',
            line=line,
        )
    pattern = mended(key)
    if guess := name_of(pattern) if pattern else next(one_slip_from(_plain(key), _SETTINGS), None):
        return tr("{line} is no hand that a game pays for: is it {guess}?", line=line, guess=_quoted(guess))
    return tr(
        # Translators: the examples stay in English, as in the file.
        "{line} is no hand that a game pays for: "
        'write it like "full house", "four 2s-4s with A-4" or "jacks or better"',
        line=line,
    )


def _quoted(text: str) -> str:
    shown = printable(text if len(text) <= 40 else text[:40] + "...")
    return f"'{shown}'" if '"' in shown else f'"{shown}"'
