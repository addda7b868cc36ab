"""A whole game in one file, to show what a new one needs. docs/adding-a-game.md walks through it."""

from functools import partial
from pathlib import Path

from game.cues import Cue
from game.rules.cards import ACE, rank_of
from game.rules.deals import numbered_deck
from game.scenes.games.answers import card_list
from game.scenes.games.kind import GameKind, Mode, Page
from game.scenes.games.screen import GameScreen
from game.scenes.shell.rows import Row
from game.storage.fields import Count
from game.storage.record import Record
from game.ui import cardart
from game.ui.focus import main_button
from game.ui.layout import REST, centered, rows
from game.ui.ledger import draw_ledger_panel, entry
from game.ui.widgets import draw_button
from game.words import later, tr


class HighCardRecord(Record, kw_only=True):
    name = "high_card"
    turned: Count = 0
    aces: Count = 0

    @property
    def card(self):
        return numbered_deck(1, self.turned)[0]

    def turn(self):
        self.turned += 1
        self.aces += rank_of(self.card) == ACE

    def mend(self):
        if self.aces > self.turned:
            self.aces = self.turned
            yield "aces"

    def reset_statistics(self):
        self.turned = self.aces = 0


class HighCardScreen(GameScreen):
    mode = "plain"

    @property
    def record(self):
        return self.context.profile.record(HighCardRecord)

    def load(self):
        """The record is the whole game."""

    def describe(self):
        return {"cards": card_list([self.record.card]), "turned": self.record.turned}

    def menu_rows(self):
        yield Row("new", tr("Turn a card"), self.turn_card, icon="new")

    def arrange(self, body):
        self.card_room, self.button = rows(centered(body, 100, 120), REST, 24)

    def targets(self):
        yield main_button(self.button, self.turn_card, tr("Turn"))
        yield self.menu_target()

    def heading(self):
        return str(self.kind.title), ""

    def paint(self, painter):
        painter.blit_centered(self.context.art.face(self.record.card, cardart.LARGE), self.card_room.center)
        draw_button(painter, self.button, tr("Turn").upper(), primary=True)

    def turn_card(self):
        self.record.turn()
        self.feedback.sound(Cue.DEAL)
        self.save()


def draw_statistics(record, painter, rect):
    entries = [entry(tr("Turned"), record.turned), entry(tr("Aces"), record.aces)]
    draw_ledger_panel(painter, rect, tr("Cards").upper(), entries)


class HighCardKind(GameKind):
    record = HighCardRecord
    title, short_title = later("High Card"), later("High")
    invitation = later("Turn an ace")
    fan = "Ac Ad As"
    emblem = "video"
    help_file = Path(__file__).with_name("help.md")

    def modes(self, data_dir):
        return {"plain": Mode((tr("Plain"),), tr("One deck."), [((tr("Ace"),), 1)])}

    def statistics(self, context):
        return [Page("plain", tr("Plain"), partial(draw_statistics, context.profile.record(self.record)))]

    def open(self, context, start):
        return HighCardScreen(context, self, practice=False)
