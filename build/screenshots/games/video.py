"""Video Poker in the pictures and the layout checks."""

from collections.abc import Iterator

from build.player import Player
from build.screenshots.games import school
from build.screenshots.history import MANY, TODAY, days_ago
from game.rules.cards import parse_cards
from game.rules.deals import numbered_deck
from game.rules.hands import hand_key
from game.rules.paytables import COMMON_LINES, MOST_LINES, MOST_PAY, NOTHING, pay_table
from game.rules.video import VideoHand
from game.scenes.shell.navigation import Start
from game.storage.fields import LIST_PLACES
from game.storage.tables import BUILT_IN, built_in, save_table
from game.storage.video import BigWin, Outcome, Peak, VideoRecord, VideoStatistics


def tour(player: Player) -> Iterator[str]:
    go = player.context.go
    go.play("video", Start("funky"))
    yield "video-start"
    go.play("video", Start("funky", 1, cards=parse_cards("Qh 7s Qc Kd 3h Qd 9c 4s")))
    player.do("go select right right select")
    yield "video"
    player.do("left select hint")
    player.wait(0)
    yield "video-hint"
    player.press("hint")
    yield "holds"
    player.do("select select")
    yield "video-win"
    player.context.change_options(VideoRecord, trainer="before")
    go.play("video", Start("deuces", 1, cards=parse_cards("2h 7s 8s Kd Ts 4d 9c 4s Jh")))
    player.do("go go")
    yield "video-warning"
    player.context.change_options(VideoRecord, trainer="after")
    player.do("go")
    yield "video-lesson"
    player.do("menu")
    player.choose("drill")
    player.press("go")
    yield "drill"
    player.context.change_options(VideoRecord, trainer="off")
    yield from school.tour(player)
    for mode in BUILT_IN:
        go.play("video", Start(mode))
        yield f"pays-{mode}"
    go.play("video", Start("double-double", 1, cards=parse_cards("Ah As Ac Ad 3h")))
    player.choose(*["bet"] * 4, "go", *(f"card-{position}" for position in range(5)), "go")
    yield "video-jackpot"
    player.press("menu")
    yield "video-summary"
    for hands, mode in ((3, "deuces"), (5, "triple-double")):
        go.play("video", Start(mode, 3, cards=parse_cards("Qh 7s Qc Kd 3h Qd 9c 4s"), flags={"hands": hands}))
        player.choose("go", "card-0", "card-2")
        yield f"video-{hands}-hands"
        player.press("go")
        yield f"video-{hands}-drawn"
    player.context.change_options(VideoRecord, hands=1)
    go.play("video", Start("funky"))
    player.press("menu")
    player.choose("new")
    yield "question"
    player.do("back menu")
    player.choose("mode")
    yield "modes-video"
    yield from _own_tables(player)


def _own_tables(player: Player) -> Iterator[str]:
    """With the longest table that a player may write, and a file with a mistake."""
    context = player.context
    pays = dict.fromkeys([*COMMON_LINES[1:MOST_LINES], "jacks or better"], MOST_PAY)
    longest = save_table(context.data_dir, pay_table("longest", "Longest", pays, "joker"))
    wrong = longest.with_name("wrong.toml")
    wrong.write_text('[pays]\n"ful house" = 9\n')
    context.go.play("video", Start("longest", 1, cards=parse_cards("Qh 7s Qc Kd 3h")))
    player.choose(*["bet"] * 4)
    yield "video-own"
    player.choose("hands", "hands", "go", "card-0", "card-2", "go")
    yield "video-own-5-drawn"
    context.change_options(VideoRecord, hands=1)
    context.go.play("video", Start("funky"))
    player.choose("menu", "mode", "problem-1")
    yield "table-problem"
    player.choose("go", "edit")
    yield "table-choice"
    player.choose("copy-jacks")
    yield "table-editor"
    player.choose("pay-full_house")
    yield "table-pay"
    for path in (longest, wrong):
        path.unlink()


def stories(player: Player) -> Iterator[str]:
    draws = {
        "money-back": ("Qh Qc 7s Kd 3h 5d 9c 4s", 2, 1),
        "small-win": ("Qh Qc 7s Kd 3h Qd 9c 4s", 2, 1),
        "large-win": ("Qh Qc Qs Kd 3h Qd 9c", 3, 1),
        "goal": ("Qh Qc Qs Kd 3h 3d 3c", 3, 1),
        "near-miss": ("As Ks Qs 8h 4d Js 9d", 3, 1),
        "royal": ("As Ks Qs Js 4d Ts", 4, 1),
        "five-hands": ("Qh Qc Qs Kd 3h Qd 9c", 3, 5),
    }
    for name, (cards, kept, hands) in draws.items():
        player.context.go.play("video", Start("funky", 1, cards=parse_cards(cards), flags={"hands": hands}))
        player.press("go")
        if name == "money-back":
            yield "video-deal"
        player.choose(*(f"card-{position}" for position in range(kept)), "go")
        yield f"video-{name}"


def season(record: VideoRecord) -> None:
    for deal in range(1, 260):
        hand = VideoHand.dealt(built_in("funky"), record.bet, numbered_deck(deal, 3))
        ranks = [card // 4 for card in hand.cards]
        for position, rank in enumerate(ranks):
            hand = hand.toggle(position) if ranks.count(rank) > 1 else hand
        record.deal(hand)
        record.settle(hand.draw(), days_ago(20 - deal // 13))
        record.outcome = record.outcome.plus(hand.draw(), 4.89, 0.31)
        if deal == 30:
            record.last_sitting = record.outcome
    record.hands.clear()
    record.cash, record.bet = 135, 5


def exaggerate(record: VideoRecord) -> None:
    def tally(names: list[str]) -> VideoStatistics:
        counts = dict.fromkeys(map(hand_key, [*names, NOTHING]), MANY)
        money = (99_999_999, 99_999_999, 9_999, 100_000, 1_000_000)
        return VideoStatistics(MANY, MANY, MANY, *money, MANY, 99_999, 123_456.78, counts, [0, 1_000_000])

    tables = {mode: built_in(mode) for mode in BUILT_IN}
    record.cash, record.bet = 1_000_000, 100
    record.statistics = {mode: tally([line.name for line in table.lines]) for mode, table in tables.items()}
    record.total = tally([line.name for table in tables.values() for line in table.lines])
    record.lead, record.goals = MANY, 5
    record.outcome = record.last_sitting = Outcome(MANY, 99_999_999, 9_999_999, 88_888_888.88, 99_999.99)
    record.wins = [BigWin(100_000, "four_2s-4s_with_a-4", "double-double", TODAY)] * LIST_PLACES
    record.peaks = [Peak(1_000_000, purse, TODAY) for purse in range(LIST_PLACES)]
