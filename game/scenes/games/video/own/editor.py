"""Copy and edit: a game's pays are changed by wheel, and saved as a table of the player's own."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.hands import hand_key
from game.rules.line_grammar import pattern_named
from game.rules.paytables import (
    COMMON_LINES,
    MOST_LINES,
    PayTable,
    can_be_made,
    canonical_names,
    canonical_pays,
    pay_table,
)
from game.scenes.games.video.modes import title_of
from game.scenes.games.video.own.best_return import BestReturn, return_words
from game.scenes.games.video.own.dial import DialScreen, next_pay
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.question import QuestionScreen
from game.scenes.shell.routing import Commands
from game.scenes.shell.rows import Row
from game.storage.table_format import LONGEST_TITLE
from game.storage.tables import (
    BUILT_IN,
    MOST_OWN_TABLES,
    TableError,
    likely_coin_column,
    own_tables,
    save_table,
    unused_mode,
)
from game.ui.fitting import shortened
from game.ui.focus import Target, in_turn
from game.ui.font import MEDIUM
from game.ui.layout import REST, centered, rows
from game.ui.ledger import Entry, draw_ledger_panel, entry
from game.ui.painter import Painter
from game.ui.theme import GOLD, UNIT
from game.ui.widgets import largest_font
from game.words import later_as, number, tr
from game.words.numbers import per_cent
from game.words.pay_lines import line_name, line_names, line_noun

_CHANGES_SHOWN = 15
_WILDS = {
    "none": later_as("wild cards", "None"),
    "deuces": later_as("wild cards", "Deuces"),
    "joker": later_as("wild cards", "A joker"),
}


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
        change = tr("Change")
        for name, pay in self.pays.items():
            dial, step = partial(self._dial, name), partial(self._step_pay, name)
            yield Row(_row_id(name), _label(name), dial, number(pay), "", step, change, group="pays")
        yield Row("add", tr("Add a hand"), self._offer_hands, has_arrow=True, icon="new", group="game")
        cycle, wild = self._step_wild, str(_WILDS[self.wild])
        yield Row(
            "wild", tr("Wild cards"), partial(cycle, 1), wild, "", cycle, change, icon="deck", group="game"
        )
        yield Row(
            "save", tr("Save as a new table"), self._save_new, verb=tr("Save"), icon="check", group="save"
        )
        if self.source.mode not in BUILT_IN:
            yield Row(
                "replace", tr("Save over the old one"), self._ask_to_replace, icon="again", group="save"
            )

    def commands(self) -> Commands:
        return {Action.GO: self._save_new}

    def back_target(self) -> Target:
        return super().back_target()._replace(choose=self._ask_to_leave)

    def heading(self) -> tuple[str, str]:
        return tr("Copy and edit"), shortened(title_of(self.source), self.frame.banner_width - 80)

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        percent = self.best_return.result
        box = rect
        if rect.height > self.preview_height:
            box, below = rows(rect, 40, REST)
            draw_ledger_panel(painter, below, tr("Changes").upper(), self._changes())
        painter.panel(box)
        if percent is None:
            caption, bar = rows(centered(box, box.width - 4 * UNIT, 15), REST, 4, gap=1)
            painter.text(tr("Working out the return"), caption, painter.theme.dim)
            self.best_return.paint(painter, bar)
        else:
            words = tr("Best play pays back {percent}", percent=return_words(percent))
            painter.text(words, box, GOLD, font=largest_font(words, box.width - 8, box.height, (MEDIUM,)))

    def _changes(self) -> list[Entry]:
        old = dict(self.source.lines)
        changed = [
            (name, old.get(name, 0), pay) for name, pay in self.pays.items() if pay != old.get(name, 0)
        ]
        lines = [
            Entry(line_names(pattern_named(name)), f"{number(before)} → {number(pay)}")
            for name, before, pay in changed
        ]
        return lines[:_CHANGES_SHOWN] or [entry(tr("None yet"), "")]

    def _dial(self, name: str) -> None:
        accept = partial(self._set_pay, name)
        self.open(DialScreen(self.context, pattern_named(name), self.pays.get(name, 1), accept))

    def _step_pay(self, name: str, direction: int) -> None:
        self.feedback.sound(Cue.BET)
        self._set_pay(name, next_pay(self.pays[name], direction))

    def _set_pay(self, name: str, pay: int) -> None:
        pays = canonical_pays({**self.pays, name: pay})
        if not 1 <= sum(map(bool, pays.values())) <= MOST_LINES:
            self.feedback.refuse(tr("A table has 1 to {most} lines that pay", most=MOST_LINES))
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
        """Offer the common lines that go with the wild cards, and are not in the pay table by any name."""
        choices = [
            Row(_row_id(name), _label(name), partial(self._add, name), verb=tr("Add"))
            for name in COMMON_LINES
            if can_be_made(pattern_named(name), self.wild)
            and not self.pays.get(name)
            and canonical_names({**self.pays, name: 1})[name] == name
        ]
        self.open(ChoiceScreen(self.context, tr("Add which hand?"), choices))

    def _add(self, name: str) -> None:
        self.context.stack.pop()
        self._dial(name)

    def _ask_to_leave(self) -> None:
        if self.table == self.source:
            self.leave()
        else:
            question, detail = tr("Leave the editor?"), tr("Your changes have not been saved.")
            leave = self.context.stack.pop
            self.open(QuestionScreen(self.context, question, detail, tr("Leave"), leave, tr("Yes, leave")))

    def _ask_to_replace(self) -> None:
        if self._can_be_saved():
            detail = tr("Its file is written anew, without any comments. Its statistics stay.")
            save = partial(self._save_if_meant, lambda: self.table)
            self.open(
                QuestionScreen(self.context, tr("Save over it?"), detail, tr("Save"), save, tr("Yes, save"))
            )

    def _save_new(self) -> None:
        if self._can_be_saved():
            self._save_if_meant(self._new_table)

    def _can_be_saved(self) -> bool:
        """Return whether every line goes with the wild cards. If one does not, point it out."""
        for line in self.table.lines:
            if not can_be_made(line.pattern, self.wild):
                self.focus.wanted = _row_id(line.name)
                self.feedback.sound(Cue.DENY)
                self.context.notices.add(
                    tr("Not saved: {hand} cannot be made with these wild cards", hand=line_noun(line.pattern))
                )
                return False
        return True

    def _save_if_meant(self, finished: Callable[[], PayTable]) -> None:
        """Save, but ask first if the pays look like a machine's column for several coins."""
        column = likely_coin_column(self.table)
        if column is None:
            self._save(finished)
            return
        detail = tr(
            # Translators: the number of coins is from 2 to 10.
            "They return about {percent}, like a machine's pays for {coins} coins.",
            percent=per_cent(column.percent),
            coins=column.coins,
        )
        save = partial(self._save, finished)
        self.open(
            QuestionScreen(self.context, tr("Keep these pays?"), detail, tr("Save"), save, tr("Yes, save"))
        )

    def _new_table(self) -> PayTable:
        """Return the edited pay table under a name and a title that no other has."""
        folder, source = self.context.data_dir, self.source
        if len(own_tables(folder).tables) >= MOST_OWN_TABLES:
            raise TableError("", tr("there are {most} tables already", most=MOST_OWN_TABLES))
        if source.mode in BUILT_IN:
            wish, title = f"my-{source.mode}", tr("My {game}", game=title_of(source))
        else:
            wish, title = source.mode[:LONGEST_TITLE], source.title
        mode = unused_mode(folder, wish)
        numbering = mode.removeprefix(wish).replace("-", " ")
        return self.table._replace(mode=mode, title=title[: LONGEST_TITLE - len(numbering)] + numbering)

    def _save(self, finished: Callable[[], PayTable]) -> None:
        try:
            table = finished()
            path = save_table(self.context.data_dir, table)
        except (OSError, TableError) as error:
            self.feedback.sound(Cue.DENY)
            self.context.notices.add(tr("Not saved: {cause}", cause=getattr(error, "strerror", error)))
            return
        self.context.notices.add(tr("Saved as {file}", file=f"{path.parent.name}/{path.name}"))
        self.play(table.mode)


def _row_id(name: str) -> str:
    return f"pay-{hand_key(name)}"


def _label(name: str) -> str:
    return line_name(pattern_named(name))
