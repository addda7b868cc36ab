"""The most memory that the packaged folder build holds on a framebuffer, through the device check's games."""

import os
import signal
import tempfile
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from build.devices import proofs, rehearsal
from build.devices.controls import KNOB
from build.devices.guest import boot
from build.package import tools

MOST_MIB = 48
# The guest has memory to spare, or its kernel would take pages back and make the figure too low.
SYSTEM = proofs.PANEL_32._replace(megabytes=512)


def measure() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the guest is ended too
    with tempfile.TemporaryDirectory() as folder:
        shared = Path(folder)
        stages = rehearsal.rehearse(shared / "data", SYSTEM.screen.size, KNOB.nudge)
        program = proofs.copy_folder_build(shared)
        with boot(SYSTEM, shared) as guest:
            game = proofs.start_on_framebuffer(guest, shared, program)
            tools.say(f"Peak memory on a 320x320 framebuffer\n  {game.peak_mib():.1f} MiB at the title")
            dumps = tools.fresh(proofs.DUMPS / "memory")
            for stage in stages:
                game.press(*stage.commands)
                game.expect_picture(stage, SYSTEM.screen.depth, dumps / "last.png")
                tools.say(f"  {game.peak_mib():.1f} MiB after {stage.name}")
            peak = game.peak_mib()
    tools.expect(peak <= MOST_MIB, f"{peak:.1f} MiB is more than {MOST_MIB}")
    tools.say(f"  at most {MOST_MIB} MiB: pass")


if __name__ == "__main__":
    tools.main(measure)
