"""The messages of one language."""

from gettext import NullTranslations, c2py

from msgspec import Struct

ENGLISH_RULE = "n != 1"
CONTEXT_MARK = "\x04"  # between a context and its message, as in gettext's own files


class Translations(Struct):
    """A language as it is stored. A message with plural forms has a list."""

    name: str  # in itself
    plural_rule: str  # as an expression in C, which gives the index of the form for n
    messages: dict[str, str | list[str]]


class Catalogue(NullTranslations):
    """Gives the English for any message that it lacks. Raises ValueError for a bad plural rule."""

    def __init__(self, language: str, translations: Translations) -> None:
        super().__init__()
        self.language = language
        self._messages, self._form = translations.messages, c2py(translations.plural_rule)

    def gettext(self, message: str) -> str:
        return self._single(message, message)

    def pgettext(self, context: str, message: str) -> str:
        return self._single(context + CONTEXT_MARK + message, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = self._messages.get(msgid1)
        if isinstance(forms, list) and 0 <= (form := self._form(abs(n))) < len(forms):
            return forms[form]
        return super().ngettext(msgid1, msgid2, n)

    def _single(self, key: str, english: str) -> str:
        found = self._messages.get(key)
        return found if isinstance(found, str) else english
