"""`make handheld-check`: proves dist/pocketaces.zip as far as can be done without a device."""

import re
import tempfile
from pathlib import Path

from build.handheld import firmware, port
from build.handheld.stand_in import Device, with_port
from build.package import smoke, tools
from build.package.driver import Game
from build.package.toolchains import aarch64, cross
from build.package.tools import expect, say
from build.protocol import Json


def prove() -> None:
    chain = aarch64.compiler()
    debian, ancient = firmware.with_debians_sdl(), firmware.with_ancient_sdl(chain)
    with tempfile.TemporaryDirectory() as scratch:
        native = smoke.check(Game.from_source(Path(scratch, "x86_64")))
        for name, system, choice in (
            ("Debian's SDL", debian, "using the system's"),
            ("no SDL, glibc 2.17", aarch64.bare_system(), "cannot be loaded.*using the bundled one"),
        ):
            _check_play(name, with_port(Path(scratch, system.name)), system, choice, native)
        _check_fallback("SDL 2.0.10", with_port(Path(scratch, "ancient")), ancient, "older than.*bundled one")
        asked = with_port(Path(scratch, "asked"))
        (asked.game_folder / "conf").mkdir()
        (asked.game_folder / "conf/use-bundled-sdl").touch()
        _check_fallback("Debian's SDL, with use-bundled-sdl", asked, debian, "using the bundled one")
        _check_pad(with_port(Path(scratch, "pad")), debian, firmware.virtual_pad(chain))
        _check_upgrade(with_port(Path(scratch, "upgrade")), debian)
    say("The port passed under emulation. That shows nothing about a real screen, pad or speaker.")


def _launched(device: Device, system: Path) -> Game:
    command = (*cross.under_qemu(port.ARCH), "bash", str(device.launcher))
    return Game(command, device.game_folder / "conf", {**device.env, "QEMU_LD_PREFIX": str(system)})


def _check_play(name: str, device: Device, system: Path, choice: str, native: Json) -> None:
    seen = smoke.check(_launched(device, system))
    for game in native:
        expect(seen[game] == native[game], f"{game} differs:\naarch64 {seen[game]}\nx86_64  {native[game]}")
    say(f"ok  {name}: every game, own deck and sounds; the same cards and advice as on x86_64")
    _check_log(device, choice)


def _check_fallback(name: str, device: Device, system: Path, choice: str) -> None:
    with _launched(device, system).play("--play", "solitaire") as session:
        smoke.follow_hint(session)
    calls = device.take_calls()
    expect(calls == device.expected_calls(), f"the launcher called {calls}")
    say(f"ok  {name}: falls back, and the launcher calls PortMaster in order")
    _check_log(device, choice)


def _check_log(device: Device, choice: str) -> None:
    lines = [line for line in device.log().splitlines() if "SDL" in line and "disk i/o" not in line]
    log = "\n".join(lines)
    chosen = re.search(choice + r", (\d+\.\d+\.\d+)", log, re.DOTALL)
    if chosen is None:
        raise tools.BuildError(f"the log should say {choice!r}, and says:\n{log}")
    # The game's own line gives the version that pygame is really running on.
    confirmed = any(chosen[1] in line and "dummy" in line for line in lines)
    expect(confirmed, f"the game does not report SDL {chosen[1]} and its video driver:\n{log}")
    for line in lines:
        say(f"      log.txt: {line}")


def _check_pad(device: Device, system: Path, pad: Path) -> None:
    with _launched(device, system).play(QEMU_SET_ENV=f"LD_PRELOAD={pad}") as session:
        session.state("wait 1")
    named = re.search("^pad .*", device.log(), re.MULTILINE)
    expect(named, f"the log names no pad:\n{device.log()}")
    say(f"ok  a virtual pad is opened\n      log.txt: {named and named[0]}")


def _check_upgrade(device: Device, system: Path) -> None:
    game = _launched(device, system)
    with game.play("--play", "solitaire") as session:
        for _ in range(3):
            before = smoke.follow_hint(session)["game"]
    saves = _contents(game.data)
    expect(saves, "nothing was saved in conf/")
    expect(not _contents(device.home), "the game wrote to the home folder")
    # An older release, which cannot run unless the new one replaces it.
    (device.game_folder / port.PROGRAM).write_text("old")
    device.launcher.write_text("exit 1")
    port.unpack(port.ZIP, device.ports)
    expect(_contents(game.data) == saves, "unzipping changed conf/")
    with game.play("--play", "solitaire") as session:
        after = session.state()["game"]
    expect(
        all(after[key] == before[key] for key in ("deal", "grid", "card")), f"{before} came back as {after}"
    )
    say("ok  saves land in conf/, and the game resumes after the port is unzipped over an older one")


def _contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


if __name__ == "__main__":
    tools.main(prove)
