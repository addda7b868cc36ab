"""What the player calls each action."""

from game.engine.actions import PICKS, Action
from game.words import tr, tr_as


def action_names() -> dict[Action, str]:
    """Return the name of each action, in the order in which Help and Settings list them."""
    return {
        Action.SELECT: tr("Select"),
        Action.BACK: tr("Back"),
        # Translators: one button does all four, in different games.
        Action.GO: tr("Deal, Draw, Start, Done"),
        Action.HINT: tr("Hint"),
        Action.UNDO: tr("Undo"),
        Action.MENU: tr("Menu"),
        Action.PAUSE: tr("Pause"),
        Action.NEXT: tr_as("move to the next target", "Next"),
        Action.PREV: tr("Previous"),
        Action.UP: tr_as("direction", "Up"),
        Action.DOWN: tr_as("direction", "Down"),
        Action.LEFT: tr_as("direction", "Left"),
        Action.RIGHT: tr_as("direction", "Right"),
        Action.MORE: tr("Raise the bet"),
        Action.LESS: tr("Lower the bet"),
        # Translators: the name of a shortcut, which does whichever of these the game offers.
        Action.QUICK: tr("Quick: Deal, Draw or Hint"),
        **{pick: tr("Keep card {number}", number=number) for number, pick in enumerate(PICKS, 1)},
        Action.FULLSCREEN: tr("Full screen"),
        Action.QUIT: tr("Quit"),
    }


def speech_action_names() -> dict[Action, str]:
    return {
        Action.SPEECH: tr("Speech on or off"),
        Action.SPEECH_MENU: tr("Speech menu"),
        Action.SAY_AGAIN: tr("Say it again"),
        # Translators: the row, the column and any diagonal.
        Action.SAY_LINES: tr("Read the lines here"),
        Action.SAY_SCORE: tr("Say the score"),
        Action.SAY_KEYS: tr("List the keys"),
        Action.READ_NEXT: tr("Read on"),
        Action.READ_PREV: tr("Read back"),
    }
