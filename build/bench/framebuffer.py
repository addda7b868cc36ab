"""The ARMv7 package on a 320x320 framebuffer: its instructions, and its most memory through every game."""

import os
import signal
import tempfile
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from build.devices import proofs, small
from build.devices.controls import Keys
from build.devices.guest import boot
from build.devices.playing import Playing
from build.package import tools

MOST_MIB = 40
SIZE = (320, 320)
# The guest has memory to spare, or its kernel would take pages back and make the figure too low.
SYSTEM = small.system(SIZE, 256, "loop", "squashfs")
_MOVES = 10


def _cost(game: Playing, *commands: str) -> float:
    """Return the millions of instructions for these presses, and the wait after each."""
    before = game.instructions()
    game.press(*commands)
    return (game.instructions() - before) / 1e6


def measure() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the guest is ended too
    with tempfile.TemporaryDirectory() as folder:
        first, *others = small.prepare("funkey", Path(folder), SIZE)
        with boot(SYSTEM, Path(folder)) as guest:
            game = small.start_funkey(guest)
            millions = game.instructions() / 1e6
            tools.say(f"The ARMv7 package\n  {millions:.0f} million instructions to a still title")
            chosen = [at for at, command in enumerate(first.commands) if command == "select"]
            game.press(*first.commands[: chosen[1]])
            tools.say(f"  {_cost(game, 'select'):.0f} million for the first hint in Solitaire")
            game.press(*first.commands[chosen[1] + 1 :])
            moving = _cost(game, *("next", "prev") * (_MOVES // 2)) / _MOVES
            tools.say(f"  {moving:.0f} million for a move of the focus, with its frames")
            game.press(*Keys.nudge)
            dumps = tools.fresh(proofs.DUMPS / "memory")
            for stage in others:
                game.press(*stage.commands)
                game.expect_picture(stage, SYSTEM.screen.depth, dumps / "last.png")
                tools.say(f"  {game.peak_mib():.1f} MiB after {stage.name}")
            peak = game.peak_mib()
    tools.expect(peak <= MOST_MIB, f"{peak:.1f} MiB is more than {MOST_MIB}")
    tools.say(f"  at most {MOST_MIB} MiB: pass")


if __name__ == "__main__":
    tools.main(measure)
