from itertools import pairwise

import pytest

from game.cues import Cue
from game.ui.motion import TEMPOS, Beat, Motion

DRAW = (
    Beat("first", 8, Cue.DEAL, next_in=4),
    Beat("second", 8, Cue.PLACE),
    Beat("name", 0, Cue.WIN),
    Beat("cash", 10, Cue.TICK, counts_from=100),
)


@pytest.fixture
def heard():
    return []


@pytest.fixture
def motion(heard):
    return Motion(heard.append)


def run(motion, steps):
    for _ in range(steps):
        motion.step()


def length(motion):
    steps = 0
    while motion.moving:
        motion.step()
        steps += 1
    return steps


def test_a_press_shows_in_its_own_frame_and_later_beats_are_held_back(motion, heard):
    motion.tell(*DRAW)
    assert (motion.progress("first"), motion.progress("second")) == (1 / 8, 0)
    assert [motion.reached(beat.key) for beat in DRAW] == [True, False, False, False]
    assert motion.counted("cash", 150) == 100
    assert heard == [Cue.DEAL]


def test_beats_overlap_as_told(motion):
    motion.tell(*DRAW)
    run(motion, 5)
    assert (motion.progress("first"), motion.progress("second")) == (6 / 8, 2 / 8)
    run(motion, 11)
    assert motion.counted("cash", 150) == 125


@pytest.mark.parametrize("tempo", TEMPOS.values())
def test_each_sound_comes_in_the_step_of_its_picture(motion, heard, tempo):
    motion.tempo = tempo
    motion.tell(*DRAW)
    while motion.moving:
        assert heard == [beat.cue for beat in DRAW if motion.reached(beat.key)]
        motion.step()
    assert heard == [beat.cue for beat in DRAW]


@pytest.mark.parametrize(("speed", "steps"), [("relaxed", 30), ("normal", 21), ("fast", 10)])
def test_the_speed_setting_scales_a_story(motion, speed, steps):
    motion.tempo = TEMPOS[speed]
    motion.tell(*DRAW)
    assert length(motion) == steps


def test_a_press_ends_the_story_with_the_sound_of_its_outcome_alone(motion, heard):
    motion.tell(*DRAW)
    motion.skip()
    assert not motion.moving
    assert motion.reached("name")
    assert motion.counted("cash", 150) == 150
    motion.skip()
    run(motion, 40)
    assert heard == [Cue.DEAL, Cue.WIN]


def test_an_outcome_that_was_heard_is_not_heard_again(motion, heard):
    motion.tell(Beat("name", 8, Cue.JACKPOT), Beat("total", 8, Cue.WIN))
    motion.skip()
    assert heard == [Cue.JACKPOT]


def test_with_no_motion_all_is_there_at_once_with_one_sound(motion, heard):
    motion.tempo = 0
    motion.tell(*DRAW)
    assert not motion.moving
    assert [motion.progress(beat.key) for beat in DRAW] == [1] * 4
    motion.tell(*DRAW[:2])
    assert heard == [Cue.WIN, Cue.DEAL]


def test_a_routine_motion_outlives_the_story_beside_it(motion):
    motion.tell(*DRAW)
    motion.start("lift", 4)
    motion.skip()
    assert motion.progress("lift") == 1 / 4


@pytest.mark.parametrize("tempo", [0, 1])
def test_a_lasting_beat_stays_until_a_press_and_needs_no_frames(motion, tempo):
    motion.tempo = tempo
    motion.tell(Beat("turn"), Beat("top", 20, lasts=True))
    assert motion.showing("top") == (not tempo)
    run(motion, 100)
    assert motion.showing("top")
    assert not motion.showing("turn")
    assert not motion.moving
    motion.skip()
    assert not motion.showing("top")


def test_a_story_goes_on_from_its_end_or_from_now(motion):
    motion.tell(Beat("rows", 10))
    motion.go_on(Beat("stars", 10))
    assert not motion.reached("stars")
    assert length(motion) == 19
    run(motion, 30)
    motion.go_on(Beat("record", 10))
    assert motion.progress("record") == 0.1


def test_stopping_is_silent(motion, heard):
    motion.tell(*DRAW)
    motion.stop()
    motion.skip()
    assert heard == [Cue.DEAL]


@pytest.mark.parametrize("tempo", TEMPOS.values())
def test_nothing_flashes_more_than_three_times_a_second_at_any_speed(motion, tempo):
    motion.tempo = tempo
    motion.tell(Beat("wait", 30), Beat("flash", 130))
    offs = []
    for _ in range(300):
        offs.append(motion.blinked_off("flash"))
        motion.step()
    changes = [step for step, (was, now) in enumerate(pairwise(offs)) if was != now]
    assert changes[0] > 30 * tempo
    assert min(later - earlier for earlier, later in pairwise(changes)) >= 10
    assert not offs[-1]
