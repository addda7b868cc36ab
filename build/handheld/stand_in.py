"""A stand-in for a handheld's card, with PortMaster's control folder. It records what a launcher calls."""

import shlex
from dataclasses import dataclass
from pathlib import Path

from build.handheld import port
from build.package import tools

FIRMWARE = "StandIn"
PAD_MAPPING = "19000000010000000100000001010000,Stand-in Pad,a:b1,b:b0,back:b8,start:b9,platform:Linux,"


@dataclass(frozen=True)
class Device:
    root: Path

    @property
    def ports(self) -> Path:
        return self.root / "roms/ports"

    @property
    def launcher(self) -> Path:
        return self.ports / port.LAUNCHER

    @property
    def game_folder(self) -> Path:
        return self.ports / port.NAME

    @property
    def home(self) -> Path:
        return self.root / "home"

    @property
    def control_folder(self) -> Path:
        return self.root / "share/PortMaster"

    @property
    def env(self) -> dict[str, str]:
        return {"HOME": str(self.home), "XDG_DATA_HOME": str(self.control_folder.parent)}

    def set_up(self, arch: str = port.ARCH) -> None:
        for folder in (self.ports, self.home, self.control_folder):
            folder.mkdir(parents=True, exist_ok=True)
        tools.write_script(self.control_folder / f"mod_{FIRMWARE}.txt", "record mod")
        tools.write_script(
            self.control_folder / "control.txt",
            f"""\
record() {{ echo "$*" >> {shlex.quote(str(self.root / "calls"))}; }}
record control
directory={shlex.quote(str(self.ports.parent).lstrip("/"))}
CFW_NAME={FIRMWARE}
DEVICE_ARCH={arch}
GPTOKEYB="record gptokeyb"
get_controls() {{ record get_controls; sdl_controllerconfig={shlex.quote(PAD_MAPPING)}; }}
pm_platform_helper() {{ wait $!; record pm_platform_helper "$@"; }}
pm_finish() {{ record pm_finish; }}""",
        )

    def take_calls(self) -> list[str]:
        record = self.root / "calls"
        calls = record.read_text(encoding="utf-8").splitlines()
        record.unlink()
        return calls

    def expected_calls(self) -> list[str]:
        helper = f"pm_platform_helper {self.game_folder / port.PROGRAM}"
        return ["control", "mod", "get_controls", f"gptokeyb {port.PROGRAM}", helper, "pm_finish"]

    def log(self) -> str:
        return (self.game_folder / "log.txt").read_text(encoding="utf-8")


def with_port(root: Path) -> Device:
    """Return a new stand-in device with the port unzipped on its card."""
    tools.expect(port.ZIP.exists(), f"there is no {port.ZIP.name}: run `make handheld`")
    device = Device(root)
    device.set_up()
    port.unpack(port.ZIP, device.ports)
    return device
