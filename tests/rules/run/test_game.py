import pytest

from game.rules.cards import card_names
from game.rules.deals import numbered_deck
from game.rules.errors import IllegalMoveError
from game.rules.grid import empty_cells
from game.rules.run.board import DECLINE
from game.rules.run.charms import CHARMS, STRONGEST
from game.rules.run.game import Run
from game.rules.run.rooms import HOUSE_RULES, LEVELS, target_for
from game.rules.run.ruleset import Held
from game.rules.scoring import Step


def finish(run, score):
    """Fill the grid, and have its last move bring the score to this."""
    while (after := run.play(next(iter(empty_cells(run.board.grid)), DECLINE))).phase == "play":
        run = after
    first, *others = run.board.finished
    first = type(first)(first.line, first.hand, (Step("hand", first.points + score - after.score),), True)
    run = run._replace(board=run.board._replace(finished=(first, *others)))
    return run.play(next(iter(empty_cells(run.board.grid)), DECLINE))


def test_a_deal_number_fixes_the_offer_the_house_rule_and_the_cards():
    run = Run(7)
    assert ([held.id for held in run.offer], run.rule.id) == (
        ["jester", "raven", "acorn"],
        "pairs-triple",
    )
    assert card_names(run.choose(0).board.stock[:5]) == "3s Ad Td 4s Kh"
    assert run.choose(0).board.stock[:5] not in [numbered_deck(7, shuffle)[:5] for shuffle in range(3)]


def test_an_offer_is_three_new_charms_of_different_families_and_any_can_come_first():
    offers = [Run(deal).offer for deal in range(1, 300)]
    assert all(len({CHARMS[held.id].family for held in offer}) == 3 for offer in offers)
    assert {held.id for offer in offers for held in offer} == set(CHARMS)
    assert not {*offers[0]} & {*Run(1, charms=offers[0]).offer}


def test_a_miss_costs_a_heart_and_brings_new_cards_with_no_new_charm():
    run, hands = Run(3).choose(0), set()
    for hearts in (2, 1, 0):
        hands.add(run.board.stock)
        run = finish(run, run.target - 1)
        assert (run.hearts, run.phase, run.room, len(run.charms)) == (
            hearts,
            "room-over" if hearts else "over",
            1,
            1,
        )
        run = run.go_on() if hearts else run
    assert len(hands) == 3 and not run.won
    with pytest.raises(IllegalMoveError):
        run.go_on()


@pytest.mark.parametrize(("level", "margin"), [(1, 1.25), (3, 1.5)])
def test_beating_the_target_by_the_margin_makes_a_charm_stronger(level, margin):
    run = Run(3, level).choose(1)
    assert run.target_to_improve == pytest.approx(run.target * margin, abs=0.9)
    assert finish(run, run.target_to_improve - 1).go_on().phase == "pick"
    improving = finish(run, run.target_to_improve).go_on()
    assert improving.phase == "improve" and improving.choose(0).charms == (Held(run.charms[0].id, 2),)
    assert (improving.choose(0).room, improving.choose(0).phase) == (2, "pick")


def test_a_charm_at_its_strongest_is_not_offered_again():
    run = Run(3, charms=(Held("kite", STRONGEST),)).deal_grid()
    assert finish(run, 10 * run.target).go_on().phase == "pick"


def test_the_sixth_target_wins_and_the_run_goes_on_with_rising_targets():
    run, targets = Run(5), []
    for room in range(1, 10):
        run = run.choose(0)
        targets.append(run.target)
        run = finish(run, run.target)
        assert (run.room, run.won, run.hearts) == (room, room >= 6, 3)
        run = run.go_on()
    assert run.won and run.total == sum(targets)


def test_targets_rise_from_room_to_room_under_any_house_rules_and_never_fall_with_the_level():
    def targets(room, level):
        return [
            target_for(room, rule, level) for rule in HOUSE_RULES.values() if rule.host == (room - 1) % 6 + 1
        ]

    for level in LEVELS:
        assert all(max(targets(room, level)) < min(targets(room + 1, level)) for room in range(1, 14))
        assert all(targets(room, level) >= targets(room, max(1, level - 1)) for room in range(1, 14))


def test_a_player_with_every_charm_goes_straight_on():
    run = Run(3, charms=tuple(Held(key, STRONGEST) for key in CHARMS)).deal_grid()
    assert finish(run, run.target).go_on().phase == "play"
