"""The packaged game, running in a guest."""

import shlex
from pathlib import Path

import pygame

from build.devices.controls import Controls
from build.devices.guest import Guest
from build.devices.rehearsal import Stage
from build.package import tools

LOOKS = 20  # tries at matching the picture, half a second apart, so that a notice has time to go
# A shell function that waits until the guest is mostly idle for 0.2 s, and the game is not reading a file.
_REST = """rest() {
  for try in $(seq 600); do
    read _ _ _ _ before _ </proc/stat; sleep 0.2; read _ _ _ _ after _ </proc/stat;
    [ $((after - before)) -ge 17 ] && ! grep -qs ') D' /proc/$game/task/*/stat && return;
  done;
}""".replace("\n", " ")


def differences(seen: pygame.Surface, shot: pygame.Surface, depth: int) -> int:
    """Count the pixels that differ, ignoring the bits that a 16-bit panel has to drop."""
    if seen.size != shot.size:
        return max(seen.width * seen.height, shot.width * shot.height)
    kept = 0xF8FCF8 if depth == 16 else 0xFFFFFF
    pixels = [memoryview(pygame.image.tobytes(picture, "BGRA")).cast("I") for picture in (seen, shot)]
    return sum(bool((ours ^ theirs) & kept) for ours, theirs in zip(*pixels, strict=True))


class Playing:
    """The game, started on the guest's first console by a shell that then records whatever is typed."""

    def __init__(self, guest: Guest, controls: Controls, start: list[str], program: str, **env: str) -> None:
        """Start the game by the command `start`. `program` is the name that its process then has."""
        self.guest, self._controls = guest, controls
        env |= {"POCKET_ACES_LOG": "1", "SDL_AUDIODRIVER": "dummy"}
        line = shlex.join(["env", *(f"{name}={value}" for name, value in env.items()), *start])
        session = f"echo '$ {program}'; {line} >/tmp/log 2>&1; echo $? >/tmp/status; cat >/tmp/typed"
        guest.run(f"{_REST}; rm -f /tmp/status; : >/tmp/log")
        guest.run(f"setsid -c sh -c {shlex.quote(session)} <>/dev/tty1 >&0 2>&0 &")
        guest.run("shell=$!; until [ -e /tmp/status ] || grep -q '^SDL 2' /tmp/log; do sleep 0.5; done")
        self.process = guest.run(f"game=$(pidof {program}) && rest && echo $game || cat /tmp/log")
        tools.expect(self.process.isdigit(), f"the game did not start:\n{self.process}")

    def log(self) -> str:
        return self.guest.run("cat /tmp/log")

    def press(self, *commands: str) -> None:
        for command in commands:
            self.guest.run(self._controls.sending(command) + "; rest" * (2 if command == "select" else 1))

    def peak_mib(self) -> float:
        return int(self.guest.run(f"grep VmHWM /proc/{self.process}/status").split()[1]) / 1024

    def expect_picture(self, stage: Stage, depth: int, file: Path) -> None:
        """Check the screen against the stage's picture.

        Save it in `file`, with that picture if they differ.
        """
        for _ in range(LOOKS):
            if not (wrong := differences(seen := self.guest.screen(), stage.picture, depth)):
                break
            self.guest.run("sleep 0.5; rest")
        pygame.image.save(seen, file)
        if wrong:
            pygame.image.save(stage.picture, file.with_stem(f"{file.stem}-script"))
            raise tools.BuildError(f"{stage.name}: {wrong} pixels of {file} are wrong\n{self.log()}")

    def finish(self) -> None:
        """Wait for the game to end well. Nothing that was typed at it may have reached the shell."""
        self.guest.run("for try in $(seq 100); do [ -e /tmp/typed ] || sleep 0.2; done")
        tools.expect(self.guest.run("cat /tmp/status") == "0", f"the game ended badly:\n{self.log()}")
        for key in ("o", "k", "ret"):
            self.guest.type(key)
            self.guest.run("sleep 0.5")
        typed = self.guest.run("cat /tmp/typed; rm /tmp/typed; kill -HUP $shell; sleep 0.5")
        tools.expect(typed == "ok", f"after the game, `ok` was typed, and the shell got {typed!r}")
        tools.say("  ok  it ends well, and the shell gets the keys only from then on")
