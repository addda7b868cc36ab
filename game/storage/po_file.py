"""Reading a translator's .po file."""

import re
from gettext import c2py
from string import Formatter

import polib

from game.words.catalogue import CONTEXT_MARK, ENGLISH_RULE, Translations


def read_po(text: str, plural_rule: str = "") -> tuple[Translations, list[str]]:
    """Return the usable messages, and the English of each that is not. Raises ValueError for a bad file.

    A `plural_rule` counts in place of the file's own.
    """
    for number, row in enumerate(map(str.strip, text.split("\n")), 1):
        if row and row[0] != "#" and not re.fullmatch(r'(msg\S+\s+)?".*"', row):
            raise ValueError(number)  # polib would take a letter for the missing quote
    text = re.sub(r"(?m)^[ \t]*#(?:~\||[,~|:.])?+(?=\S)", r"\g<0> ", text)  # polib wants a space after the #
    try:
        file = polib.pofile(f"\n{text}")  # with a line break, it cannot be taken for a file's name
    except OSError as error:  # which is how polib reports a line that it cannot read
        line = re.search(r"line (\d+)", str(error))
        raise ValueError(int(line[1]) - 1 if line else 0) from error
    rule = re.search(r"plural\s*=([^;]+)", file.metadata.get("Plural-Forms", ""))
    plural_rule = plural_rule or (rule[1].strip() if rule else ENGLISH_RULE)
    forms_needed = _count_forms(plural_rule)
    messages: dict[str, str | list[str]] = {}
    faulty = []
    for entry in file.translated_entries():
        forms = (
            [form for _, form in sorted(entry.msgstr_plural.items())]
            if entry.msgid_plural
            else [entry.msgstr]
        )
        allowed = _placeholders(entry.msgid + entry.msgid_plural) | (
            {"count"} if entry.msgid_plural else set()
        )
        if all(_placeholders(form) <= allowed - {"?"} for form in forms) and (
            not entry.msgid_plural or len(forms) >= forms_needed
        ):
            key = entry.msgctxt + CONTEXT_MARK + entry.msgid if entry.msgctxt else entry.msgid
            messages[key] = forms if entry.msgid_plural else forms[0]
        else:
            faulty.append(entry.msgid)
    return Translations(file.metadata.get("X-Language-Name", ""), plural_rule, messages), faulty


def _count_forms(plural_rule: str) -> int:
    try:
        return 1 + max(map(c2py(plural_rule), range(1000)))
    except (ValueError, ArithmeticError) as error:
        raise ValueError(0) from error


def _placeholders(message: str) -> set[str]:
    """Return their names, with "?" for anything in braces that is more than a plain name."""
    try:
        fields = [field[1:] for field in Formatter().parse(message) if field[1] is not None]
    except ValueError:
        return {"?"}
    return {
        name if name and name.isidentifier() and not (form or mark) else "?" for name, form, mark in fields
    }
