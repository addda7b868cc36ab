"""`python -m build.words`: write the translators' template, bring each .po file into line, and compile it."""

import ast
import io
import tomllib
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import msgspec
import polib
from babel.messages import Catalog
from babel.messages.pofile import write_po

from build.paths import ROOT
from game.resources import ASSETS
from game.scenes.lobby.help.source import words_of
from game.storage import challenges, languages
from game.storage.po_file import read_po

TEMPLATE = ROOT / "build" / "locale" / "pocket-aces.pot"
# The functions of game.words that take messages, and what their first arguments are.
CALLS = {
    "tr": ("message",),
    "tr_as": ("context", "message"),
    "plural": ("message", "many"),
    "later": ("message",),
    "later_as": ("context", "message"),
}
_NOTE = "# Translators:"
# Babel's own header has the time in it.
_HEADER = r"""# The words of Pocket Aces. `make words` writes this file.
#, fuzzy
msgid ""
msgstr ""
"Project-Id-Version: Pocket Aces\n"
"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\n"
"Last-Translator: FULL NAME <EMAIL@ADDRESS>\n"
"Language-Team: LANGUAGE <LL@li.org>\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


class Message(NamedTuple):
    message: str
    many: str = ""  # the plural form
    context: str = ""
    note: str = ""  # for the translator


class MessageError(ValueError):
    """A call whose message cannot be extracted, or would not be filled in."""


def messages_in(source: str) -> Iterator[Message]:
    """List the messages of a module's calls, in the order of its lines."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call) and _roles(node)]
    lines, after = source.split("\n"), 0
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        literals = {
            role: argument.value
            for role, argument in zip(_roles(call), call.args, strict=False)
            if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
        }
        if len(literals) == len(_roles(call)):
            line = call.args[0].lineno
            message = Message(**literals, note=_note(lines[after : line - 1]))
            _check_placeholders(call, message)
            yield message
            after = line
        elif ast.unparse(call.args[0]) not in ("self.context", "self.message"):  # as in `Phrase`
            raise MessageError(f"line {call.lineno}: the message is not a literal")


def _roles(call: ast.Call) -> tuple[str, ...]:
    return CALLS.get(getattr(call.func, "id", None) or getattr(call.func, "attr", ""), ())


def _note(lines: list[str]) -> str:
    """Return the comment for translators among the lines since the last message, if there is one."""
    lines = [line.strip() for line in lines]
    first = next((index for index, line in enumerate(lines) if line.startswith(_NOTE)), len(lines))
    comment = takewhile(lambda line: line.startswith("#"), lines[first:])
    return " ".join(line.removeprefix(_NOTE).removeprefix("#").strip() for line in comment)


def _check_placeholders(call: ast.Call, message: Message) -> None:
    fields = [
        field[1:] for field in Formatter().parse(message.message + message.many) if field[1] is not None
    ]
    if any(form or conversion for _, form, conversion in fields):
        raise MessageError(f"line {call.lineno}: a placeholder has a format; pass the value ready written")
    wanted = {name for name, _, _ in fields} - ({"count"} if message.many else set())
    if wanted != {keyword.arg for keyword in call.keywords}:
        raise MessageError(f"line {call.lineno}: the values passed are not those of {message.message!r}")


def _asset_messages() -> Iterator[tuple[Path, Message]]:
    """List the text in assets/ that passes through `tr_asset`."""
    for path in sorted((ASSETS / "help").glob("*.md")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if words := words_of(line):
                yield path, Message(words, note="A heading in Help." if line.startswith("#") else "")
    for room in challenges.rooms().values():
        yield challenges.FILE, Message(room.name, note="A room of the Circuit.")
        yield challenges.FILE, Message(room.short_name, note=f"Short for: {room.name}")
        yield challenges.FILE, Message(room.idea, note=f"What is taught in {room.name}.")
        for challenge in room.challenges:
            yield (
                challenges.FILE,
                Message(challenge.title, note=f"The title of challenge {challenge.number}."),
            )
            yield (
                challenges.FILE,
                Message(challenge.teaching, note=f"The host's advice in: {challenge.title}"),
            )
    for path in sorted((ASSETS / "paytables").glob("*.toml")):
        title = tomllib.loads(path.read_text(encoding="utf-8"))["title"]
        yield path, Message(title, note="The name of a Video Poker game.")


def _source_messages() -> Iterator[tuple[Path, Message]]:
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        try:
            yield from ((path, message) for message in messages_in(path.read_text(encoding="utf-8")))
        except MessageError as error:
            raise MessageError(f"{path.relative_to(ROOT)}, {error}") from None


def template() -> str:
    catalogue = Catalog()
    for path, (message, many, context, note) in (*_source_messages(), *_asset_messages()):
        entry = catalogue.add(
            (message, many) if many else message,
            locations=[(path.relative_to(ROOT).as_posix(), 0)],
            auto_comments=[note] if note else [],
            context=context or None,
        )
        stored = catalogue.get(entry.id, entry.context) or entry
        stored.flags.discard("python-format")  # Babel takes any per cent sign for a placeholder
        if path.suffix == ".py":
            stored.flags.add("python-brace-format")
    written = io.BytesIO()
    write_po(written, catalogue, width=110, omit_header=True, include_lineno=False)
    return _HEADER + written.getvalue().decode().rstrip() + "\n"


def po_files() -> list[Path]:
    return sorted(TEMPLATE.parent.glob("*.po"))


def merged(file: Path) -> str:
    """Return a .po file with the template's messages, in its order. Those that have gone are dropped."""
    old, new = polib.pofile(file), polib.pofile(TEMPLATE, wrapwidth=110)
    known = {(entry.msgctxt, entry.msgid, entry.msgid_plural): entry for entry in old if not entry.obsolete}
    forms = int(old.metadata["Plural-Forms"].partition("nplurals=")[2].partition(";")[0])
    new.header, new.metadata, new.metadata_is_fuzzy = old.header, old.metadata, False
    for entry in new:
        entry.occurrences = []  # or every move of code would touch every language
        entry.msgstr_plural = dict.fromkeys(range(forms if entry.msgid_plural else 0), "")
        if found := known.get((entry.msgctxt, entry.msgid, entry.msgid_plural)):
            entry.msgstr, entry.msgstr_plural, entry.tcomment = (
                found.msgstr,
                found.msgstr_plural,
                found.tcomment,
            )
            entry.flags += ["fuzzy"] * found.fuzzy
    return str(new)


def compiled() -> dict[str, bytes]:
    """Return the files of assets/locale, by name. The game reads JSON ten times as fast as a .mo file."""
    files, names = {}, {}
    for file in po_files():
        translations, faulty = read_po(file.read_text(encoding="utf-8"))
        if faulty:
            raise MessageError(f"{file.name} has wrong braces or plural forms for {faulty}")
        names[file.stem] = translations.name
        files[f"{file.stem}.json"] = msgspec.json.encode(translations) + b"\n"
    return files | {"index.json": msgspec.json.encode(names) + b"\n"}


def main() -> None:
    TEMPLATE.write_text(template(), encoding="utf-8", newline="\n")
    for file in po_files():
        file.write_text(merged(file), encoding="utf-8", newline="\n")
    languages.FOLDER.mkdir(exist_ok=True)
    for name, raw in compiled().items():
        (languages.FOLDER / name).write_bytes(raw)


if __name__ == "__main__":
    main()
