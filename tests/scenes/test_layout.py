import pygame
import pytest

from build.player import playing
from build.screenshots.profiles import exaggerate, season
from build.screenshots.tour import tour
from game.rules.circuit import CHALLENGE_NUMBERS, room_of
from game.scenes.games.solitaire.review import ReviewScreen
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.reading import ReadingScreen
from game.scenes.shell.screen import Screen
from game.storage.languages import built_in_names
from game.ui.theme import THUMB
from tests.scenes.checks import layout_faults, out_of_reach, shows_face

COMMON_WINDOWS = "240x240 1280x720"
LANGUAGE_WINDOWS = "240x240 240x320 320x240 320x320 479x479 1280x720 292x633"
WINDOWS = (
    "240x240 256x240 240x320 320x240 320x320 480x320 480x272 479x479 720x720 "
    "854x480 960x544 1024x768 1280x720 1280x800 480x800 292x633 240x520 300x600 1400x240"
)


def resize(player, size):
    wanted = [int(side) for side in size.split("x")]
    player.application.display.window.size = wanted
    player.application.display.refresh()
    assert player.look()["window"] == wanted
    assert player.context.stack.top.frame.footer.bottomright == player.application.display.canvas.get_size()


def every_view(player):
    """The screen as it stands, and with the focus on each row of a list, since rows have notes."""
    yield
    screen = player.context.stack.top
    if isinstance(screen, ListScreen) and screen.name != "holds":
        start = screen.focus.id
        for _ in range(len(screen.stops) + 1):
            screen.turn(1)
            screen.changed()
            yield
        assert screen.focus.id == start


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "windows"),
    [
        pytest.param("en", COMMON_WINDOWS, id="common"),
        pytest.param("en", WINDOWS, id="all", marks=pytest.mark.stress),
        *(
            pytest.param(code, LANGUAGE_WINDOWS, id=code, marks=pytest.mark.stress)
            for code in sorted(built_in_names().keys() - {"en"})
        ),
    ],
)
def test_every_screen_at_every_size_holds_the_longest_values(tmp_path, language, windows):
    faults, seen = [], set()
    with playing(tmp_path, "--size", "240x240", "--mute", "--language", language) as player:
        assert player.look()["language"] == language, "run `make fonts`"
        exaggerate(player.context.profile)
        for stop in tour(player):
            screen = player.context.stack.top
            seen.add(type(screen))
            for size in windows.split():
                resize(player, size)
                faults += [
                    f"{stop} {size}: {fault}" for _ in every_view(player) for fault in layout_faults(player)
                ]
                steers_by_place = not isinstance(screen, ListScreen | ReadingScreen | ReviewScreen)
                if steers_by_place and (lost := out_of_reach(screen)):
                    faults.append(f"{stop} {size}: the d-pad cannot reach {lost}")
            resize(player, "240x240")
    assert not list(dict.fromkeys(faults)), "\n".join(dict.fromkeys(faults))
    assert {screen.name for screen in set(named_screens(Screen)) - seen} <= {"error"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "presses"),
    [
        ("solitaire --rival 1", "select " * 19),
        ("solitaire --deal 1", "select " * 19),
        ("solitaire --mode shuffle", "select right select"),
        ("attack", "go"),
    ],
)
def test_a_waiting_game_is_told_of_at_every_width_of_the_title(play, flags, presses):
    play(f"--play {flags}").do(presses)
    player = play()
    assert "Continue" in player.look()["text"]
    player.turn_to(flags.split()[0])
    for size in (f"{width}x{height}" for height in (240, 400) for width in range(240, 480, 2)):
        resize(player, size)
        assert list(layout_faults(player)) == [], size


@pytest.mark.parametrize("flags", ["--play solitaire", "--play video", "--play attack", "--play run"])
def test_on_an_upright_phone_a_game_and_its_menu_have_targets_for_a_thumb(play, flags):
    player = play(flags, size="292x633")
    for command in ("go", "select", "menu"):
        player.press(command)
        assert [name for name, rect in player.look()["targets"].items() if rect[3] < THUMB - 1] == []


def test_on_an_upright_phone_the_rules_of_a_run_have_buttons_for_a_thumb(play):
    player = play("--play run", size="292x633")
    player.press("go")
    player.choose("rules")
    assert player.scene == "run-rules"
    assert [name for name, rect in player.look()["targets"].items() if rect[3] < THUMB - 1] == []


def named_screens(base):
    for screen in base.__subclasses__():
        yield from [screen] if "name" in vars(screen) and screen.__module__.startswith("game.") else []
        yield from named_screens(screen)


@pytest.mark.slow
@pytest.mark.parametrize("size", WINDOWS.split())
def test_help_scrolls_to_its_end_with_nothing_cut(tmp_path, size):
    with playing(tmp_path, "--size", size) as player:
        player.choose("help")
        before = None
        while (text := player.text) != before:
            assert list(layout_faults(player)) == []
            before = text
            player.press("next")
        assert "bring it back." in " ".join(text.split())


@pytest.mark.stress
@pytest.mark.parametrize("language", built_in_names())
def test_help_fits_the_smallest_screen_in_every_language(play, language):
    player, before = play(f"--language {language}"), None
    player.choose("help")
    while (text := player.text) != before:
        assert list(layout_faults(player)) == []
        before = text
        player.press("next")


@pytest.mark.stress
@pytest.mark.parametrize("language", built_in_names())
def test_every_brief_fits_the_small_screens_in_every_language(play, language):
    player = play(f"--language {language}")
    for number in CHALLENGE_NUMBERS:
        player.context.go.challenge(number, practice=True)
        for size in ("240x240", "320x240"):
            resize(player, size)
            assert list(layout_faults(player)) == [], (number, size)
            assert shows_face(player, room_of(number)), number


@pytest.mark.parametrize("language", built_in_names())
@pytest.mark.parametrize("flags", ["--challenge 4", "--play solitaire --mode reserve"])
def test_the_score_table_has_its_place_at_640x480_in_every_language(play, language, flags):
    player = play(f"{flags} --language {language}", size="640x480")
    player.press("select")
    player.wait(9)
    assert "75" in player.look()["text"] and list(layout_faults(player)) == []


@pytest.mark.stress
def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_it_all(tmp_path):
    with playing(tmp_path, "--size", "320x240", "--mute") as player:
        season(player.context.profile)
        for stop in tour(player):
            piecemeal = player.picture()
            whole = pygame.Surface(piecemeal.get_size(), 0, 32)
            player.context.stack.top.draw(whole)
            assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(piecemeal, "RGB"), stop
            player.context.stack.top.draw(player.application.display.canvas)


def test_the_layout_check_sees_a_fault(play):
    player = play("--play video")
    player.context.profile.video.cash = 10**30
    player.context.stack.top.changed()
    assert any("does not fit" in fault for fault in layout_faults(player))
