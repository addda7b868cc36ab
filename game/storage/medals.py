"""What is kept of the medals. It only ever grows, so neither a reset nor a second copy can take one away."""

from msgspec import field

from game.storage.fields import Checked, Count, Name


class Medals(Checked):
    progress: dict[Name, Count] = field(default_factory=dict)  # the furthest ever; at its goal a medal is won
    seen: list[Name] = field(default_factory=list)  # won, and since looked at on the shelf
    judged: bool = False  # whether the records have been read for medals; False in a save from before medals

    def joined(self, other: "Medals") -> "Medals":
        progress = self.progress | {
            key: max(reached, self.progress.get(key, 0)) for key, reached in other.progress.items()
        }
        return Medals(progress, list(dict.fromkeys(self.seen + other.seen)), self.judged or other.judged)
