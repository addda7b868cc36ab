"""A game with numbered deals, a daily one, an option, a flag, a medal and an advisor.

The player turns three cards, and scores their ranks. docs/adding-a-game.md lists these parts.
"""

from functools import partial
from pathlib import Path

from msgspec import field

from game.rules.cards import parse_card, rank_of
from game.rules.deals import numbered_deck
from game.scenes.games.answers import Advisor, Answer, card_list
from game.scenes.games.daily_kind import Daily
from game.scenes.games.dealer import Dealer
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.kind import Flag, Mode, Option, Page
from game.scenes.games.medal import Medal
from game.scenes.games.screen import GameScreen
from game.storage.dealt import DealtRecord, SavedGame
from game.storage.fields import Checked, Count
from game.ui import cardart
from game.ui.focus import main_button
from game.ui.layout import REST, centered, rows
from game.ui.ledger import draw_ledger_panel, entry
from game.ui.theme import MINT
from game.ui.widgets import draw_button
from game.words import later, tr

TURNS = 3


def points(cards):
    return sum(map(rank_of, cards))


class SavedThree(SavedGame, kw_only=True):
    turned: Count = 0

    @property
    def cards(self):
        return numbered_deck(self.deal)[: self.turned]

    @property
    def installed(self):
        return self.mode == "plain"

    @property
    def over(self):
        return self.turned >= TURNS

    @property
    def under_way(self):
        return 0 < self.turned < TURNS


class ThreeOptions(Checked):
    shows_score: bool = True


class ThreeRecord(DealtRecord[SavedThree], kw_only=True):
    name = "three"
    options: ThreeOptions = field(default_factory=ThreeOptions)
    games_ended: Count = 0

    def turn(self, saved):
        saved.turned += 1
        self.note_move(saved)
        if saved.over:
            self.games_ended += 1
            self.note_daily(saved, points(saved.cards))

    def reset_statistics(self):
        self.games_ended = 0


class ThreeScreen(GameScreen):
    mode = "plain"

    def __init__(self, context, kind, start):
        super().__init__(context, kind, start.practice)
        self.dealer = Dealer(context, kind, self.practice, self.deal_out, self.load)
        self.show_game(self.dealer.begin(start))
        for _ in range(start.flags.get("turns", 0)):
            self.go_on()

    def load(self):
        """The saved game is the whole game."""

    def reload(self):
        return self.dealer.reload()

    def describe(self):
        saved = self.dealer.saved
        return {"deal": saved.deal, "cards": card_list(saved.cards), "assisted": saved.assisted}

    def menu_rows(self):
        return self.dealer.menu_rows()

    def arrange(self, body):
        self.card_room, self.button = rows(centered(body, 100, 120), REST, 24)

    def targets(self):
        yield main_button(self.button, self.go_on, tr("Go on"))
        yield self.menu_target()

    def heading(self):
        shown = self.context.preferences.options(ThreeRecord).shows_score
        return self.dealer.caption, tr(
            "Score {score}", score=points(self.dealer.saved.cards)
        ) if shown else ""

    def paint(self, painter):
        for card in self.dealer.saved.cards[-1:]:
            painter.blit_centered(self.context.art.face(card, cardart.LARGE), self.card_room.center)
        draw_button(painter, self.button, tr("Go on").upper(), primary=True)

    def go_on(self):
        if self.dealer.saved.over:
            self.dealer.new_game()
        else:
            self.dealer.record.turn(self.dealer.saved)
            self.save()


def draw_statistics(record, painter, rect):
    draw_ledger_panel(painter, rect, tr("Totals").upper(), [entry(tr("Games"), record.games_ended)])


def answer(question):
    score = points(map(parse_card, question.words))
    return Answer({"score": score}, f"These score {score}.")


class ThreeKind(DealtKind[SavedThree, ThreeRecord]):
    record = ThreeRecord
    title, short_title = later("Three Cards"), later("Three")
    invitation = later("Turn three")
    fan = "3c 3d 3s"
    emblem = "video"
    help_file = Path(__file__).with_name("help.md")
    daily = Daily("plain", ("♣", MINT), lambda par: tr("best {score}", score=par), series=9)
    flags = (Flag("turns", (1, 2), "Three Cards: turn this many at once"),)
    options = (
        Option(
            "shows_score",
            later("Running score"),
            {True: later("On"), False: later("Off")},
            later("Three Cards adds up as you turn."),
            "speed",
        ),
    )

    def modes(self, data_dir):
        return {"plain": Mode((tr("Plain"),), tr("One deck."), [((tr("Ace"),), 12)])}

    def next_mode(self, profile):
        return "plain"

    def create(self, profile, mode, deal, day):
        return SavedThree(mode=mode, deal=deal, day=day)

    def progress(self, saved):
        return tr("card {number}", number=saved.turned)

    def best(self, record, mode):
        return ""

    def daily_par(self, deal):
        yield 0
        return points(numbered_deck(deal)[:TURNS])

    def statistics(self, context):
        return [Page("plain", tr("Plain"), partial(draw_statistics, context.profile.record(self.record)))]

    def open(self, context, start):
        return ThreeScreen(context, self, start)

    def medals(self):
        def games(profile):
            return profile.record(ThreeRecord).games_ended

        return [Medal("third-time", later("Third Time"), later("Finish a game."), 1, games)]

    def advisor(self):
        return Advisor("3 cards", answer)
