import base64
import struct

import pygame
import pytest

from build.devices.controls import KNOB, PAD
from build.devices.playing import differences
from build.devices.rehearsal import rehearse
from build.devices.systems import in_loading_order


def filled(colour, size=(4, 3)):
    picture = pygame.Surface(size, 0, 24)
    picture.fill(colour)
    return picture


def test_one_shade_of_one_pixel_is_a_difference():
    seen = filled((10, 20, 30))
    assert differences(seen, filled((10, 20, 30)), 32) == 0
    seen.set_at((3, 2), (10, 20, 31))
    assert differences(seen, filled((10, 20, 30)), 32) == 1


@pytest.mark.parametrize(
    ("seen", "wrong"), [((8, 20, 24), 0), ((16, 20, 24), 12), ((8, 24, 24), 12), ((24, 20, 8), 12)]
)
def test_a_16_bit_panel_may_drop_the_low_bits_and_no_more(seen, wrong):
    assert differences(filled(seen), filled((15, 23, 31)), 16) == wrong


def test_a_screen_of_another_size_is_all_wrong():
    assert differences(filled("black", (8, 3)), filled("black"), 32) == 24


def test_modules_come_once_and_after_those_that_they_need(tmp_path):
    folder = tmp_path / "lib/modules/6.1/kernel"
    folder.mkdir(parents=True)
    for name, needs in (("virtio-gpu", "drm,virtio"), ("drm", ""), ("virtio", ""), ("evdev", "virtio")):
        (folder / f"{name}.ko").write_text(f"{name}\0depends={needs}\0")
    loaded = in_loading_order(tmp_path, ["virtio_gpu", "built_in", "evdev"])
    assert [code.split(b"\0")[0] for code in loaded] == [b"drm", b"virtio", b"virtio-gpu", b"evdev"]


def test_a_press_goes_to_its_own_device_as_events_that_are_each_reported():
    command = KNOB.sending("select")
    events = [event[2:] for event in struct.iter_unpack("<qqHHi", base64.b64decode(command.split()[1]))]
    assert events == [(1, 28, 1), (0, 0, 0), (1, 28, 0), (0, 0, 0)] and command.endswith(">&4")


@pytest.mark.stress
@pytest.mark.parametrize(("controls", "size"), [(KNOB, (320, 320)), (PAD, (640, 480))], ids=["knob", "pad"])
def test_the_screens_can_still_be_played_as_the_guests_will_play_them(tmp_path, controls, size):
    stages = rehearse(tmp_path / "data", size, controls.nudge)
    known = {command for device in controls.devices for command in device.commands}
    assert {command for stage in stages for command in stage.commands} <= known
    assert len({pygame.image.tobytes(stage.picture, "RGB") for stage in stages}) == len(stages)
