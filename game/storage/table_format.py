"""A pay table as a TOML file. The built-in games and the player's own have the one form."""

import re
import tomllib
from typing import Any

from game.rules.paytables import MOST_LINES, MOST_PAY, PATTERNS, WILD_CARDS, PayTable, pay_table
from game.text import printable

MOST_BYTES = 64 * 1024
LONGEST_ROW = 2000  # characters; TOML takes time with the square of a key's length
LONGEST_TITLE = 60

_SETTINGS = ("title", "wild")
_LINE_NAMES = {name.lower(): name for name in PATTERNS}


class FormatError(ValueError):
    """Says where in a file the trouble is, and what it is."""


def parse_table(mode: str, raw: bytes) -> PayTable:
    entries = _with_plain_keys(_document(raw))
    pays = entries.pop("pays", None)
    if not isinstance(pays, dict):
        raise FormatError("the pays must stand under a line that says [pays]")
    for key in entries:
        if key not in _SETTINGS and key not in _LINE_NAMES:
            raise FormatError(f"{_quoted(key)} is not title, wild or [pays]")
    # To TOML, a setting that is written below the pays is one of them.
    entries = _with_plain_keys(entries, pays)
    title, wild = entries.pop("title", ""), entries.pop("wild", "none")
    return pay_table(mode, _title(title) or mode[:LONGEST_TITLE], _pays(entries), _wild(wild))


def table_text(table: PayTable) -> str:
    title = printable(table.title).replace("\\", "\\\\").replace('"', '\\"')
    rows = [
        f'title = "{title}"',
        f'wild = "{table.wild_name}"  # "none", "deuces" or "joker"',
        "",
        "[pays]  # times the bet, stake included",
        *(f'"{line.name}" = {line.pay}' for line in table.lines),
    ]
    return "\n".join(rows) + "\n"


def _document(raw: bytes) -> dict[str, Any]:
    if len(raw) > MOST_BYTES:
        raise FormatError(f"the file is over {MOST_BYTES // 1024} KiB")
    try:
        text = raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        raise FormatError(f"line {number} is not UTF-8 text: save the file as UTF-8") from None
    text = re.sub("\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ")
    rows = text.split("\n")
    for number, row in enumerate(rows, start=1):
        if len(row) > LONGEST_ROW:
            raise FormatError(f"line {number} is over {LONGEST_ROW:,} characters")
    try:
        return tomllib.loads(text if text.endswith("\n") else text + "\n")
    except RecursionError:
        raise FormatError("brackets are nested too deeply") from None
    except tomllib.TOMLDecodeError as error:
        raise FormatError(_syntax_trouble(str(error), rows)) from None


def _syntax_trouble(message: str, rows: list[str]) -> str:
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", message)
    if not found:
        return f"a quote or bracket is never closed: {message}"
    cause, number = found[1], int(found[2])
    where = f"line {number}, {_quoted(rows[number - 1].strip())},"
    if "overwrite" in cause or "twice" in cause:
        return f"{where} repeats an earlier line"
    return f'{where} is not TOML ({printable(cause)}): write it like "full house" = 9, with plain quotes'


def _plain(key: str) -> str:
    return " ".join(key.lower().replace("_", " ").split())


def _with_plain_keys(*sections: dict[str, Any]) -> dict[str, Any]:
    entries = {}
    for section in sections:
        for key, value in section.items():
            if _plain(key) in entries:
                raise FormatError(f"{_quoted(key)} is given twice")
            entries[_plain(key)] = value
    return entries


def _title(title: object) -> str:
    if not isinstance(title, str) or len(title) > LONGEST_TITLE:
        raise FormatError(f'"title" must be text in quotes, of at most {LONGEST_TITLE} characters')
    return printable(" ".join(title.split()))


def _wild(wild: object) -> str:
    if not isinstance(wild, str) or _plain(wild) not in WILD_CARDS:
        raise FormatError('"wild" must be "none", "deuces" or "joker"')
    return _plain(wild)


def _pays(entries: dict[str, Any]) -> dict[str, int]:
    for key, pay in entries.items():
        if key not in _LINE_NAMES:
            from difflib import get_close_matches

            near = get_close_matches(key[:LONGEST_TITLE], [*_LINE_NAMES, *_SETTINGS], n=1)
            guess = f": is it {_quoted(_LINE_NAMES.get(near[0], near[0]))}?" if near else ""
            raise FormatError(f"{_quoted(key)} is no hand that a game pays for{guess}")
        if type(pay) is not int or not 0 <= pay <= MOST_PAY:
            raise FormatError(
                f"{_quoted(key)} must pay a whole number from 0 to {MOST_PAY:,}, with no quotes"
            )
    pays = {_LINE_NAMES[key]: pay for key, pay in entries.items() if pay}
    if not 1 <= len(pays) <= MOST_LINES:
        raise FormatError(f"[pays] has {len(pays)} lines that pay, and must have 1 to {MOST_LINES}")
    return pays


def _quoted(text: str) -> str:
    shown = printable(text if len(text) <= 40 else text[:40] + "...")
    return f"'{shown}'" if '"' in shown else f'"{shown}"'
