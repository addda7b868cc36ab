"""`make wheel`: builds the wheel, and plays it on the newest and oldest versions that its ranges admit."""

import re
import sys
import tempfile
import tomllib
from collections.abc import Iterable
from pathlib import Path

from build.package import smoke, tools
from build.package.driver import Game
from build.paths import DIST, ROOT, WORK


def ranges() -> list[str]:
    """Return the game's dependencies, as pyproject.toml gives them."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return list(project["dependencies"])


def oldest(requirements: Iterable[str]) -> list[str]:
    """Return `name==floor` for each requirement, which must have both a floor and a ceiling."""
    floors = []
    for requirement in requirements:
        if not (match := re.fullmatch(r"([\w.-]+)>=([\d.]+),<[\d.]+(;.*)?", requirement)):
            raise tools.BuildError(f"write {requirement} in pyproject.toml as NAME>=FLOOR,<CEILING")
        floors.append(f"{match[1]}=={match[2]}{match[3] or ''}")
    return floors


def main() -> None:
    ends = {"newest": [], "oldest": oldest(ranges())}
    work = tools.fresh(WORK / "wheel")
    tools.pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", work, ROOT)
    (wheel,) = work.glob("*.whl")
    for end, versions in ends.items():
        tools.say(f"ok  the {end} versions: {_install_and_play(wheel, versions)}")
    tools.say(f"{wheel.replace(DIST / wheel.name).relative_to(ROOT)}: smoke tests passed")


def _install_and_play(wheel: Path, versions: list[str]) -> str:
    """Play the wheel in a new environment outside the checkout, and return the versions that pip chose."""
    with tempfile.TemporaryDirectory() as folder:
        venv = Path(folder, "venv")
        tools.run(sys.executable, "-m", "venv", venv)
        python = tools.venv_python(venv)
        pip = (python, "-I", "-m", "pip")  # not tools.pip, which would keep to the lock
        tools.run(*pip, "install", "--only-binary=:all:", wheel, *versions)
        smoke.check(Game.storing_in(Path(folder, "data"), python.with_name("pocket-aces")), "ru")
        return ", ".join(tools.run(*pip, "freeze", "--exclude", "pocket-aces").split())


if __name__ == "__main__":
    tools.main(main)
