import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.geometry import Geometry, comfortable_window

sides = st.integers(128, 8192) | st.integers(128, 700)
rotations = st.sampled_from([0, 90, 180, 270])
geometries = st.builds(Geometry.fit, st.tuples(sides, sides), st.booleans(), rotations)


@pytest.mark.parametrize(
    ("window", "large", "canvas", "scale"),
    [
        ((240, 240), False, (240, 240), 1),
        ((320, 320), False, (320, 320), 1),
        ((479, 479), False, (479, 479), 1),
        ((640, 480), False, (320, 240), 2),
        ((480, 800), False, (240, 400), 2),
        ((720, 720), False, (360, 360), 2),
        ((720, 720), True, (240, 240), 3),
        ((1280, 720), False, (640, 360), 2),
        ((1920, 1080), False, (640, 360), 3),
        ((1920, 1080), True, (480, 270), 4),
        ((3840, 2160), False, (640, 360), 6),
        ((160, 128), False, (300, 240), 128 / 240),
    ],
)
def test_the_scale_follows_the_design(window, large, canvas, scale):
    geometry = Geometry.fit(window, large)
    assert (geometry.canvas, geometry.scale) == (canvas, scale)
    assert type(geometry.scale) is type(scale)


def test_a_sideways_panel_gets_a_landscape_canvas():
    geometry = Geometry.fit((480, 640), rotation=90)
    assert geometry.canvas == (320, 240)
    assert geometry.to_window((0, 0, 1, 1)) == (478, 0, 2, 2)


@given(geometries)
def test_the_canvas_fills_the_window_to_within_one_of_its_pixels(geometry):
    assert min(geometry.canvas) >= 240
    for window, picture in zip(geometry.window, geometry.picture, strict=True):
        assert 0 <= window - picture < max(1, geometry.scale)


@pytest.mark.slow
@given(geometries, st.data())
def test_a_pixel_is_in_a_box_exactly_when_its_canvas_pixel_is(geometry, data):
    left, top = (data.draw(st.integers(0, side - 14)) for side in geometry.canvas)
    x, y, width, height = geometry.to_window((left, top, 14, 14))
    for across in {max(0, x - 1), x, x + width - 1, min(x + width, geometry.picture[0] - 1)}:
        for down in {max(0, y - 1), y, y + height - 1, min(y + height, geometry.picture[1] - 1)}:
            column, row = geometry.to_canvas((across, down))
            in_window = x <= across < x + width and y <= down < y + height
            assert in_window == (left <= column < left + 14 and top <= row < top + 14)


@given(geometries)
def test_the_windows_corners_and_beyond_are_the_canvass_corners(geometry):
    (width, height), (columns, rows) = geometry.window, geometry.canvas
    corners = {geometry.to_canvas((x, y)) for x in (-5, width - 1) for y in (-5, height - 1)}
    assert corners == {(x, y) for x in (0, columns - 1) for y in (0, rows - 1)}


def test_a_window_squeezed_to_nothing_still_has_a_bounded_canvas():
    assert Geometry.fit((4000, 0)).canvas == (16384, 240)


@pytest.mark.parametrize(
    ("desktop", "window"),
    [((1920, 1080), (1280, 720)), ((1366, 768), (1160, 652)), ((3840, 2160), (3200, 1800))],
)
def test_a_desktop_window_is_comfortable(desktop, window):
    assert comfortable_window(desktop) == window
