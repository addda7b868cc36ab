"""A match on screen, against a rival of the list or a host of the Circuit."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.engine.actions import Action
from game.rules.solitaire import Move, Solitaire
from game.rules.solitaire.match import Match
from game.scenes.games.grid.position import LastMove
from game.scenes.games.grid.words import move_news
from game.scenes.games.solitaire import advice
from game.scenes.games.solitaire.board import SolitaireBoard, summary
from game.scenes.games.solitaire.ending import solo_results
from game.scenes.games.solitaire.layout import Panel
from game.scenes.games.solitaire.rival import RIVAL_LANDING, draw_rival, mood
from game.scenes.games.solitaire.view import Figures
from game.scenes.games.solitaire.words import match_verdict, verdict
from game.scenes.shell.feedback import Feedback
from game.scenes.shell.focus import Focus
from game.scenes.shell.history import InputHistory
from game.scenes.shell.routing import Commands
from game.ui.cardart import CardArt
from game.ui.fitting import fitting
from game.ui.motion import NEWS, Beat
from game.ui.painter import Painter
from game.ui.remark import Remark
from game.ui.results import Measure, News, Results
from game.ui.rivals import RIVALS
from game.ui.theme import CREAM, GOLD
from game.words import tr, tr_as


class MatchBoard(SolitaireBoard):
    def __init__(
        self,
        focus: Focus,
        feedback: Feedback,
        history: InputHistory,
        moved: Callable[[], None],
        think: Callable[[Callable[[], int], Callable[[int], None]], object],
        match: Match,
    ) -> None:
        """`think` has work done in the background, as `Screen.think` does."""
        super().__init__(focus, feedback, history, moved)
        self._think = think
        self.match = self._before = match
        self.lay_out(match.player)
        self._think_ahead()

    @property
    def panel(self) -> Panel:
        return Panel.RIVAL

    def figures(self, score_caption: str) -> Figures:
        """Return how far ahead or behind the player is, as far as the story of the last move has told it."""
        lead = (self.match if self.feedback.motion.reached(NEWS) else self._before).lead
        caption = tr_as("in a match", "BEHIND") if lead < 0 else tr_as("in a match", "LEAD")
        return Figures(score_caption, caption, abs(lead))

    def describe(self) -> dict[str, object]:
        return super().describe() | {"rival": {"number": self.match.rival, **summary(self.match.theirs)}}

    def commands(self) -> Commands:
        refusal = partial(self.feedback.refuse, tr("A match has no hint and no undo"))
        return {} if self.match.over else dict.fromkeys((Action.HINT, Action.QUICK, Action.UNDO), refusal)

    def after(self, move: Move) -> Solitaire:
        self._before, self.match = self.match, self.match.place(move.cells[0], advice.rival_cell(self.match))
        self._think_ahead()
        return self.match.player

    def _think_ahead(self) -> None:
        """Have the rival choose its next cell while the player thinks."""
        if not self.match.over:
            self._think(partial(advice.rival_cell, self.match), lambda _: None)

    def landings(self) -> list[Beat]:
        return [*super().landings(), Beat(RIVAL_LANDING, 12, next_in=0 if self.move.lines_scored else None)]

    def draw_panel(self, painter: Painter, art: CardArt, rect: Rect) -> None:
        draw_rival(painter, rect, art, self.feedback.motion, self._before, self.match)

    def _panel_words(self) -> tuple[str, str]:
        return tr("Show the rival's grid"), str(RIVALS[self.match.rival].name)

    def tell_aloud(self, *reasons: str) -> None:
        super().tell_aloud(*reasons)
        if self.feedback.ear.on:
            from game.scenes.games.grid.aloud import placement_aloud, scoring_aloud

            theirs, name = LastMove(self._before.theirs, self.match.theirs), RIVALS[self.match.rival].name
            for words in (*placement_aloud(theirs), *scoring_aloud(theirs)):
                self.feedback.ear.tell(tr("{rival}: {remark}", rival=name, remark=words))

    def announce(self) -> None:
        """Say what the rival says, or else which lines the move made."""
        match, wordings = self.match, move_news(self.move)
        if match.seen_before and (match.over or not match.player.moves):
            wordings = (seen_deal_words(),)
        elif remark := self.remark().words:
            said = tr("{rival}: {remark}", rival=RIVALS[match.rival].name, remark=remark)
            wordings = (said, remark)
            if match.over:
                result = verdict(match.lead)
                wordings = (tr("{result} · {remark}", result=result, remark=said), result)
        (self.feedback.show if wordings == move_news(self.move) else self.feedback.say)(
            fitting(wordings, self.feedback.width),
            GOLD if match.lead > 0 and not match.seen_before else CREAM,
        )

    def remark(self) -> Remark:
        """Return the rival's face and words. It speaks at the start, the end, and a change of the lead."""
        return Remark(
            self.match.rival, mood(self.match.lead, self.match.over), _remark(self._before, self.match)
        )

    def results(self, *measures: Measure, first: Sequence[News] = ()) -> Results:
        """Return the results, with these measures under the rival's score, and some news `first`."""
        match, name = self.match, str(RIVALS[self.match.rival].name)
        results = solo_results(match.player, (Measure((name,), match.theirs.score), *measures), *first)
        return results._replace(
            caption=tr("CARDS SEEN: NO WIN") if match.seen_before else tr("YOUR SCORE"),
            ribbon=tr("You beat {rival}", rival=name) if match.won else "",
        )

    def outcome(self) -> News:
        """Return who won, beside the rival's face and last words."""
        rival, face, words = self.remark()
        return News(match_verdict(self.match), tr('"{remark}"', remark=words), rival=rival, mood=face)


def seen_deal_words() -> str:
    return tr("You have seen this deal, so it wins nothing")


def _remark(before: Match, after: Match) -> str:
    rival, game, lead = RIVALS[after.rival], after.player, after.lead
    if after.over and lead > 0 and not after.won:
        return tr("You had seen these cards!")
    if after.over and not lead:
        return tr("Level! Once more?")
    if after.over:
        remarks = rival.lost if lead > 0 else rival.won
    elif lead < 0 <= before.lead or before.lead <= 0 < lead:
        remarks = rival.behind if lead > 0 else rival.ahead
    else:
        return "" if game.moves else str(rival.greeting)
    return str(remarks[(game.cards[0] + game.placed) % len(remarks)])
