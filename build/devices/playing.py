"""The packaged game, running in a guest."""

import re
import shlex
from pathlib import Path

import pygame

from build.devices.controls import Controls, Keys
from build.devices.guest import INSTRUCTION_NANOSECONDS, Guest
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

    def __init__(
        self,
        guest: Guest,
        controls: Controls | Keys,
        start: list[str],
        program: str,
        log: str = "/tmp/log",
        **env: str,
    ) -> None:
        """Start the game by the command `start`. `program` is the name that its process then has."""
        self.guest, self._controls, self._log = guest, controls, shlex.quote(log)
        env |= {"POCKET_ACES_LOG": "1", "SDL_AUDIODRIVER": "dummy"}
        line = shlex.join(["env", *(f"{name}={value}" for name, value in env.items()), *start])
        session = f"echo '$ {program}'; {line} >/tmp/log 2>&1; echo $? >/tmp/status; cat >/tmp/typed"
        guest.run(f"{_REST}; rm -f /tmp/status; : >/tmp/log")
        guest.run(f"setsid -c sh -c {shlex.quote(session)} <>/dev/tty1 >&0 2>&0 &")
        guest.run(f"shell=$!; until [ -e /tmp/status ] || grep -qs '^SDL 2' {self._log}; do sleep 0.5; done")
        self.process = guest.run(
            f"game=$(pidof {program} | tr ' ' '\\n' | sort -n | head -n 1); rest; echo $game"
        )
        tools.expect(self.process.isdigit(), f"the game did not start:\n{self.log()}")

    def log(self) -> str:
        return self.guest.run(f"cat {self._log}")

    def press(self, *commands: str) -> None:
        for command in commands:
            self._controls.press(self.guest, command)
            self.guest.run("rest; rest" if command == "select" else "rest")

    def play(self, logged: str, stages: list[Stage], depth: int, dumps: Path) -> None:
        """Check that the log matches `logged`, and play the stages."""
        log = self.log()
        tools.expect(
            re.search(logged, log, re.DOTALL | re.MULTILINE), f"the log should say {logged!r}:\n{log}"
        )
        for line in log.splitlines():
            tools.say(f"      {line}")
        for key in ("j", "z"):  # which mean nothing to the game, and must not reach the shell
            self.guest.type(key)
            self.guest.run("rest")
        for number, stage in enumerate(stages, 1):
            self.press(*stage.commands)
            self.expect_picture(stage, depth, dumps / f"{number}.png")
            tools.say(f"  ok  {stage.name}")

    def instructions(self) -> int:
        """Return how many the game's threads have run so far, in the kernel too."""
        times = self.guest.run(f"cut -d ' ' -f 1 /proc/{self.process}/task/*/schedstat").split()
        return sum(map(int, times)) // INSTRUCTION_NANOSECONDS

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
