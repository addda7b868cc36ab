"""Video Poker's school in the pictures and the layout checks."""

from collections.abc import Iterator

from build.player import Player
from game.rules.cards import parse_cards
from game.scenes.shell.navigation import Start
from game.storage.video import VideoRecord


def tour(player: Player) -> Iterator[str]:
    go = player.context.go
    player.context.change_options(VideoRecord, trainer="after")
    go.play("video", Start("jacks", 1, cards=parse_cards("Js Ts Kd 3s 5c 8d 2h 9c")))
    player.choose("go", "card-0", "card-1", "go")
    yield "video-penalty"
    player.do("go go menu")
    player.choose("school")
    yield "school"
    player.choose("recent")
    yield "recent"
    player.choose("hand-1")
    yield "lesson"
    player.do("back back")
    player.choose("accuracy")
    yield "accuracy"
    player.context.change_options(VideoRecord, trainer="off")
    go.play("video", Start("bonus-deuces", 1, cards=parse_cards("2h 7s 8s Kd 3c")))
    player.do("go menu")
    player.choose("school", "strategy")
    yield "strategy"
    player.choose("notes")
    yield "strategy-notes"
    player.do("back back")
    player.choose("analyse", "rank-A", "suit-s", "rank-K", "suit-s")
    yield "picker"
    player.choose("rank-A")
    yield "picker-suits"
    player.choose("suit-h", "rank-2", "suit-d", "rank-9", "suit-c", "go")
    yield "odds"
