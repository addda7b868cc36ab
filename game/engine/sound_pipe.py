"""Sound through a program of the system, where the package cannot use the system's sound library."""

import fcntl
import os

from game.engine.programs import start_program

_PIPE_BYTES = 4096  # the least that Linux allows; whatever waits in the pipe is heard late


class SoundPipe:
    """Has SDL write its samples to a shell command, which sets their pace. Raises OSError."""

    def __init__(self, command: str) -> None:
        self._player = start_program(["/bin/sh", "-c", f"exec {command}"])
        assert self._player.stdin
        descriptor = self._player.stdin.fileno()
        fcntl.fcntl(descriptor, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        os.environ.update(
            SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=f"/proc/self/fd/{descriptor}", SDL_DISKAUDIODELAY="0"
        )

    def close(self) -> None:
        """Call it before SDL's device is closed, which would wait for ever on a player that hangs."""
        with self._player:
            self._player.kill()
