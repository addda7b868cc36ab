"""The catalogues: ours in assets/locale, and a player's .po files, which correct them or add more."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from game.resources import ASSETS
from game.storage import files
from game.text import printable
from game.words import ENGLISH, Phrase, later
from game.words.catalogue import ENGLISH_RULE, Catalogue, Translations

FOLDER = ASSETS / "locale"
OWN_FOLDER = "languages"
MOST_BYTES = 2 * 2**20
_LONGEST_CODE, _LONGEST_NAME = 20, 24
_ENDINGS = (".po", ".po.txt")  # Notepad adds the .txt unseen
# Poedit names a file for its country too.
_SAME_AS_OURS = {"de-DE": "de", "es-ES": "es", "fr-FR": "fr", "ja-JP": "ja", "ru-RU": "ru", "zh": "zh-CN"}


def built_in_names() -> dict[str, str]:
    """Return each language's name in itself, by its code."""
    return {ENGLISH: "English"} | msgspec.json.decode(
        (FOLDER / "index.json").read_bytes(), type=dict[str, str]
    )


def own_files(data_dir: Path) -> dict[str, Path]:
    with suppress(OSError), os.scandir(data_dir / OWN_FOLDER) as entries:
        found: dict[str, Path] = {}
        paths = [Path(entry.path) for entry in entries if entry.name.lower().endswith(_ENDINGS)]
        for path in sorted(paths, key=lambda path: (len(path.name), path)):  # de.po before de.old.po
            if 0 < len(code := _tidy(path.name)) <= _LONGEST_CODE:
                found.setdefault(_SAME_AS_OURS.get(code, code), path)
        return found
    return {}


def codes(data_dir: Path) -> list[str]:
    return list(built_in_names() | own_files(data_dir))


def names(data_dir: Path) -> dict[str, str]:
    """Return the name of every language, by its code. It reads each file of a language that we lack."""
    known = built_in_names()
    for code, file in own_files(data_dir).items():
        if code not in known:
            name = _read_own(file, Translations("", ENGLISH_RULE, {}))[0].name
            name = printable(name)[:_LONGEST_NAME]
            known[code] = name if name and name not in known.values() else code
    return known


def best_match(wishes: Iterable[str], available: Iterable[str]) -> str | None:
    """Return the code that suits the first wish that any suits. A wish is such as "pt_PT.UTF-8"."""
    available = list(available)
    for wish in map(_tidy, wishes):
        same = (code for code in available if code.partition("-")[0] == wish.partition("-")[0])
        if found := wish if wish in available else next(same, None):
            return found
    return None


def load(code: str, data_dir: Path) -> tuple[Catalogue, list[Phrase]]:
    """Return a language's catalogue, and a sentence on each fault in its files."""
    translations, faults = Translations("", ENGLISH_RULE, {}), []
    if (nearest := best_match([code], built_in_names())) not in (None, ENGLISH):
        try:
            translations = msgspec.json.decode((FOLDER / f"{nearest}.json").read_bytes(), type=Translations)
        except (OSError, msgspec.DecodeError):
            faults.append(later("{file} cannot be read", file=f"{nearest}.json"))
    if file := own_files(data_dir).get(code):
        own, faults = _read_own(file, translations)
        translations = Translations(own.name, own.plural_rule, translations.messages | own.messages)
    return Catalogue(code, translations), faults


def _read_own(path: Path, ours: Translations) -> tuple[Translations, list[Phrase]]:
    from game.storage.po_file import read_po

    file = printable(path.name)
    try:
        raw = files.read(path, MOST_BYTES + 1) or b""
        if len(raw) > MOST_BYTES:
            return ours, [later("{file} is over {most} MiB", file=file, most=MOST_BYTES >> 20)]
        # Our messages stand beside the player's, and need our rule for plurals.
        own, faulty = read_po(raw.decode("utf-8-sig"), ours.plural_rule if ours.messages else "")
    except OSError:
        return ours, [later("{file} cannot be read", file=file)]
    except UnicodeError:
        return ours, [later("{file} must be saved as UTF-8", file=file)]
    except ValueError as error:
        (line,) = error.args
        if line:
            return ours, [later("{file} has a mistake in line {line}", file=file, line=line)]
        return ours, [later("{file} has a mistake in its Plural-Forms", file=file)]
    fault = later(
        "{file} has wrong braces or plural forms for: {message}",
        file=file,
        message=printable("".join(faulty[:1]))[:40],
    )
    return own, [fault] if faulty else []


def _tidy(code: str) -> str:
    """Turn such as "pt_br.UTF-8" into "pt-BR"."""
    language, *rest = printable(code).strip().partition(".")[0].partition("@")[0].replace("_", "-").split("-")
    return "-".join([language.lower(), *(part.upper() for part in rest)])
