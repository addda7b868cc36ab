"""All that a player reads passes through here, as whole sentences and labels with named placeholders.

`make words` collects the literal messages of these calls into the template for translators.
"""

from gettext import NullTranslations

from msgspec import Struct

ENGLISH = "en"
EAST_ASIAN = ("zh-CN", "ja")
SYSTEM = "system"  # in place of a language: the one that the system asks for

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    """Take all words from this catalogue from now on."""
    global _catalogue
    _catalogue = catalogue


def current_catalogue() -> NullTranslations:
    """Return the catalogue in use. Whatever keeps translated words must drop them when this changes."""
    return _catalogue


def current_language() -> str:
    return getattr(_catalogue, "language", ENGLISH)


def tr(message: str, /, **values: object) -> str:
    """Return a message in the player's language, with its placeholders filled."""
    return _catalogue.gettext(message).format_map(values)


def tr_as(context: str, message: str, /, **values: object) -> str:
    """Translate a message that can mean several things. `context` tells the translator which."""
    return _catalogue.pgettext(context, message).format_map(values)


def plural(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a message whose form depends on a number, which fills `{count}`."""
    return _catalogue.ngettext(one, many, count).format(count=number(count), **values)


def tr_asset(text: str) -> str:
    """Translate text from a file in assets/, such as a paragraph of Help. It has no placeholders."""
    return _catalogue.gettext(text) if text else ""


def number(value: float, places: int = 0) -> str:
    """Write a number with the language's own marks: 1,234.5."""
    thousands, point = tr_as("between thousands", ","), tr_as("decimal point", ".")
    english = f"{value:,}" if isinstance(value, int) and not places else f"{value:,.{places}f}"
    return english.translate({ord(","): thousands, ord("."): point})


class Phrase(Struct, frozen=True):
    """A message that `str` translates at the moment of use, so that a constant can hold it."""

    context: str
    message: str
    values: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        values = dict(self.values)
        return tr_as(self.context, self.message, **values) if self.context else tr(self.message, **values)


def later(message: str, /, **values: object) -> Phrase:
    """Mark a message to be translated when it is used."""
    return Phrase("", message, tuple(values.items()))


def later_as(context: str, message: str, /, **values: object) -> Phrase:
    """Mark a message that can mean several things, to be translated when it is used."""
    return Phrase(context, message, tuple(values.items()))
