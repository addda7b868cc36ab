"""What the player calls each action."""

from game.engine.actions import PICKS, Action

ACTION_NAMES: dict[Action, str] = {
    Action.SELECT: "Select",
    Action.BACK: "Back",
    Action.GO: "Deal, Draw, Start, Done",
    Action.HINT: "Hint",
    Action.UNDO: "Undo",
    Action.MENU: "Menu",
    Action.PAUSE: "Pause",
    Action.NEXT: "Next",
    Action.PREV: "Previous",
    Action.UP: "Up",
    Action.DOWN: "Down",
    Action.LEFT: "Left",
    Action.RIGHT: "Right",
    Action.MORE: "Raise the bet",
    Action.LESS: "Lower the bet",
    Action.QUICK: "Quick: Deal, Draw or Hint",
    **{pick: f"Keep card {number}" for number, pick in enumerate(PICKS, 1)},
    Action.FULLSCREEN: "Full screen",
    Action.QUIT: "Quit",
}
