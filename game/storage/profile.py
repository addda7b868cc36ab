"""Everything that the save file holds. Each field of `Profile` is a part that stands or falls alone."""

from typing import Literal

from msgspec import field

from game.storage.attack import AttackRecord
from game.storage.fields import Checked, Name
from game.storage.settings import Settings
from game.storage.solitaire import SolitaireRecord
from game.storage.video import VideoRecord

GameName = Literal["solitaire", "video", "attack"]
REMEMBERED_TIPS = 200


class Profile(Checked):
    last_game: GameName = "solitaire"
    tips_seen: list[Name] = field(default_factory=list)
    settings: Settings = field(default_factory=Settings)
    solitaire: SolitaireRecord = field(default_factory=SolitaireRecord)
    video: VideoRecord = field(default_factory=VideoRecord)
    attack: AttackRecord = field(default_factory=AttackRecord)

    def shelf(self, game: GameName) -> SolitaireRecord | AttackRecord:
        """The record of one of the two games that are played from numbered deals."""
        return self.solitaire if game == "solitaire" else self.attack
