"""Runs PyInstaller on the spec."""

from collections.abc import Mapping
from pathlib import Path

from build.package import tools

SPEC = Path(__file__).with_name("pocket-aces.spec")


def freeze(python: Path, work: Path, *options: str | Path, env: Mapping[str, str]) -> Path:
    """Return the folder build. One file, if the options ask for it, is beside that folder."""
    tools.say("Freezing with PyInstaller")
    log = tools.run(
        *(python, "-s", "-m", "PyInstaller", "--noconfirm"),
        *("--workpath", work / "pyinstaller", "--distpath", work / "frozen", SPEC, "--", *options),
        env={"PYTHONPATH": "", "PYTHONHASHSEED": "0", "PYINSTALLER_CONFIG_DIR": str(work / "config"), **env},
        cwd=work,
    )
    (work / "pyinstaller.log").write_text(log, encoding="utf-8")
    return work / "frozen" / "folder"
