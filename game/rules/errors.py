"""What the rules raise. Each message is fit to show to a player."""


class RuleError(ValueError):
    """A card, position or move that the rules do not allow."""


class CardError(RuleError):
    """Text that is not a list of different cards."""


class IllegalMoveError(RuleError):
    """A move that cannot be made now."""
