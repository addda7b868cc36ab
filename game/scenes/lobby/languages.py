"""The picker of languages, which names each in itself."""

from collections.abc import Iterator
from functools import partial

from game.cues import Cue
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.rows import Row
from game.storage import languages
from game.ui.font import SMALL
from game.words import ENGLISH, SYSTEM, current_language, tr


class LanguagesScreen(ListScreen):
    name = "languages"
    note_lines = 2
    has_side = False
    plays_in_a_pause = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._names, self._own = languages.names(context.data_dir), languages.own_files(context.data_dir)
        self.focus.wanted = f"language-{current_language()}"

    def rows(self) -> Iterator[Row]:
        for code, name in self._names.items():
            note = tr("Model-translated, and not yet checked by a native speaker.")
            if code in self._own:
                note = tr("With your own file in languages/, in the data folder.")
            elif code == ENGLISH:
                note = tr("The language that the game was written in.")
            label, mark = name if SMALL.can_draw(name) else code, "✓" * (code == current_language())
            yield Row(f"language-{code}", label, partial(self._choose, code), mark, note, group="languages")
        follows = "✓" * (self.context.settings.language in (None, SYSTEM))
        note = tr("Use the language that this device asks for.")
        yield Row(f"language-{SYSTEM}", tr("As the system"), partial(self._choose, None), follows, note)

    def heading(self) -> tuple[str, str]:
        return tr("Language"), "" if current_language() == ENGLISH else "Language"

    def _choose(self, code: str | None) -> None:
        self.context.change_settings(language=code)
        self.enter(self.context.stack.size)
        self.feedback.sound(Cue.SELECT)
