"""Copy and edit: a game's pays are changed by wheel, and saved as a table of the player's own."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.hands import hand_key
from game.rules.paytables import MOST_LINES, PATTERNS, PayTable, pay_table
from game.scenes.games.video.own.best_return import BestReturn, return_words
from game.scenes.games.video.own.dial import DialScreen, next_pay
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.question import QuestionScreen
from game.scenes.shell.routing import Commands
from game.scenes.shell.rows import Row
from game.storage.table_format import LONGEST_TITLE
from game.storage.tables import BUILT_IN, MOST_OWN_TABLES, TableError, own_tables, save_table, unused_mode
from game.ui.fitting import shortened
from game.ui.focus import Target, in_turn
from game.ui.font import MEDIUM
from game.ui.layout import REST, centered, rows
from game.ui.ledger import Entry, draw_ledger_panel, entry
from game.ui.painter import Painter
from game.ui.theme import GOLD, UNIT
from game.ui.widgets import largest_font
from game.ui.words import hand_names, sentence

_CHANGES_SHOWN = 15
_WILDS = {"none": "None", "deuces": "Deuces", "joker": "A joker"}


class ChoiceScreen(ListScreen):
    name = "table-choice"
    has_side = False
    group_titles = True

    def __init__(self, context: Context, question: str, choices: Sequence[Row], focus: str = "") -> None:
        super().__init__(context)
        self.question, self._choices, self.focus.wanted = question, choices, focus

    def rows(self) -> Iterator[Row]:
        return iter(self._choices)

    def heading(self) -> tuple[str, str]:
        return self.question, ""


class EditorScreen(ListScreen):
    name = "table-editor"
    preview_height = 18

    def __init__(self, context: Context, source: PayTable, play: Callable[[str], None]) -> None:
        super().__init__(context)
        self.source, self.play = source, play
        self.pays = dict(source.lines)  # lines keep their places until it is saved
        self.wild = source.wild_name
        self.best_return = BestReturn(context)

    @property
    def table(self) -> PayTable:
        return pay_table(self.source.mode, self.source.title, self.pays, self.wild)

    def enter(self, size: tuple[int, int]) -> None:
        super().enter(size)
        self.best_return.follow(self.table)

    def close(self) -> None:
        super().close()
        self.best_return.stop()

    def rows(self) -> Iterator[Row]:
        for name, pay in self.pays.items():
            dial, step = partial(self._dial, name), partial(self._step_pay, name)
            yield Row(_row_id(name), sentence(name), dial, f"{pay:,}", "", step, "Change", group="pays")
        yield Row("add", "Add a hand", self._offer_hands, has_arrow=True, icon="new", group="game")
        cycle, wild = self._step_wild, _WILDS[self.wild]
        yield Row(
            "wild", "Wild cards", partial(cycle, 1), wild, "", cycle, "Change", icon="deck", group="game"
        )
        yield Row("save", "Save as a new table", self._save_new, verb="Save", icon="check", group="save")
        if self.source.mode not in BUILT_IN:
            yield Row("replace", "Save over the old one", self._ask_to_replace, icon="again", group="save")

    def commands(self) -> Commands:
        return {Action.GO: self._save_new}

    def back_target(self) -> Target:
        return super().back_target()._replace(choose=self._ask_to_leave)

    def heading(self) -> tuple[str, str]:
        return "Copy and edit", shortened(self.source.title, self.frame.banner_width - 80)

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        percent = self.best_return.result
        box = rect
        if rect.height > self.preview_height:
            box, below = rows(rect, 40, REST)
            draw_ledger_panel(painter, below, "CHANGES", self._changes())
        painter.panel(box)
        if percent is None:
            caption, bar = rows(centered(box, box.width - 4 * UNIT, 15), REST, 4, gap=1)
            painter.text("Working out the return", caption, painter.theme.dim)
            self.best_return.paint(painter, bar)
        else:
            words = f"Best play returns {return_words(percent)}"
            painter.text(words, box, GOLD, font=largest_font(words, box.width - 8, box.height, (MEDIUM,)))

    def _changes(self) -> list[Entry]:
        old = dict(self.source.lines)
        changed = [
            (name, old.get(name, 0), pay) for name, pay in self.pays.items() if pay != old.get(name, 0)
        ]
        lines = [Entry(hand_names(name), f"{before:,} → {pay:,}") for name, before, pay in changed]
        return lines[:_CHANGES_SHOWN] or [entry("None yet", "")]

    def _dial(self, name: str) -> None:
        self.open(DialScreen(self.context, name, self.pays.get(name, 1), partial(self._set_pay, name)))

    def _step_pay(self, name: str, direction: int) -> None:
        self.feedback.sound(Cue.BET)
        self._set_pay(name, next_pay(self.pays[name], direction))

    def _set_pay(self, name: str, pay: int) -> None:
        pays = {**self.pays, name: pay}
        if not 1 <= sum(map(bool, pays.values())) <= MOST_LINES:
            self.feedback.refuse(f"A table has 1 to {MOST_LINES} lines that pay")
            return
        self.pays, self.focus.wanted = pays, _row_id(name)
        self._edited()

    def _step_wild(self, direction: int) -> None:
        self.feedback.sound(Cue.SELECT)
        self.wild = in_turn(_WILDS, self.wild, direction)
        self._edited()

    def _edited(self) -> None:
        self.arrange(self.frame.body)
        self.best_return.follow(self.table)

    def _offer_hands(self) -> None:
        names = [name for name in PATTERNS if not self.pays.get(name)]
        choices = [Row(_row_id(name), sentence(name), partial(self._add, name), verb="Add") for name in names]
        self.open(ChoiceScreen(self.context, "Add which hand?", choices))

    def _add(self, name: str) -> None:
        self.context.stack.pop()
        self._dial(name)

    def _ask_to_leave(self) -> None:
        if self.table == self.source:
            self.leave()
        else:
            detail = "Your changes have not been saved."
            self.open(
                QuestionScreen(self.context, "Leave the editor?", detail, "Leave", self.context.stack.pop)
            )

    def _ask_to_replace(self) -> None:
        detail = "Its file is written anew, without any comments. Its statistics stay."
        save = partial(self._save, lambda: self.table)
        self.open(QuestionScreen(self.context, "Save over it?", detail, "Save", save))

    def _save_new(self) -> None:
        self._save(self._new_table)

    def _new_table(self) -> PayTable:
        folder, source = self.context.data_dir, self.source
        if len(own_tables(folder).tables) >= MOST_OWN_TABLES:
            raise TableError(f"there are {MOST_OWN_TABLES} tables already")
        ours = source.mode in BUILT_IN
        wish = f"my-{source.mode}" if ours else source.mode[:LONGEST_TITLE]
        mode = unused_mode(folder, wish)
        number = mode.removeprefix(wish).replace("-", " ")
        title = ("My " * ours + source.title)[: LONGEST_TITLE - len(number)] + number
        return self.table._replace(mode=mode, title=title)

    def _save(self, finished: Callable[[], PayTable]) -> None:
        try:
            table = finished()
            path = save_table(self.context.data_dir, table)
        except (OSError, TableError) as error:
            self.feedback.sound(Cue.DENY)
            self.context.notices.add(f"Not saved: {getattr(error, 'strerror', error)}")
            return
        self.context.notices.add(f"Saved as {path.parent.name}/{path.name}")
        self.play(table.mode)


def _row_id(name: str) -> str:
    return f"pay-{hand_key(name)}"
