"""A screen's targets, and which of them the player is at."""

from collections.abc import Callable, Iterable

from game.engine.actions import Drag
from game.ui.focus import Target, in_turn, toward


class Focus:
    def __init__(self, list_targets: Callable[[], Iterable[Target]], moved: Callable[[], None]) -> None:
        """`moved` is called when the wheel or the d-pad has brought the focus to another target."""
        self.wanted = ""  # the id to rest on; while there is no such target, the first has the focus
        self.stays_on_first = False  # if set, only a pointer reaches the other targets
        self.mouse: tuple[int, int] | None = None  # the mouse's position, while it is the device in use
        self.drag: Drag | None = None  # a drag that has begun and not been dropped
        self.moved = moved
        self._list_targets = list_targets
        self._targets: dict[str, Target] = {}

    @property
    def targets(self) -> list[Target]:
        return list(self._by_id().values())

    @property
    def target(self) -> Target:
        """The target that `select` would choose."""
        return (None if self.stays_on_first else self.find(self.wanted)) or self.targets[0]

    @property
    def id(self) -> str:
        return self.target.id

    @property
    def under_mouse(self) -> Target | None:
        return self.at(self.mouse) if self.mouse else None

    @property
    def ringed(self) -> Target:
        """The target that is drawn as having the focus."""
        return self.under_mouse or self.target

    def find(self, target_id: str) -> Target | None:
        return self._by_id().get(target_id)

    def at(self, position: tuple[int, int]) -> Target | None:
        return next((target for target in self.targets if target.rect.collidepoint(position)), None)

    def move(self, target_id: str) -> None:
        before, self.wanted = self.id, target_id
        if target_id != before:
            self.moved()

    def turn(self, direction: int) -> None:
        """Move to the next target in the list, or to the one before."""
        self.move(in_turn(self.targets, self.target, direction).id)

    def steer(self, direction: tuple[int, int]) -> None:
        """Move to the nearest target in that direction on screen."""
        self.move(toward(self.targets, self.target, direction).id)

    def forget_targets(self) -> None:
        """Have the targets listed anew when they are next needed."""
        self._targets = {}

    def _by_id(self) -> dict[str, Target]:
        if not self._targets:
            self._targets = {target.id: target for target in self._list_targets()}
        return self._targets
