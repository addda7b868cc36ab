"""Runs PyInstaller on the spec."""

from pathlib import Path

from build.package import tools
from build.package.toolchains import Toolchain

SPEC = Path(__file__).with_name("pocket-aces.spec")


def freeze(toolchain: Toolchain, work: Path, *options: str | Path) -> Path:
    """Return the folder build. One file, if the options ask for it, is beside that folder."""
    analyses = tools.cached("analyses", (toolchain.python, toolchain.env.get("PYTHONPATH")), Path.mkdir)
    log = tools.run(
        *toolchain.runner,
        toolchain.python,
        *("-s", "-m", "PyInstaller", "--noconfirm"),
        *("--workpath", work / "pyinstaller", "--distpath", work / "frozen", SPEC),
        *("--", "--analyses", analyses, *options),
        env={
            "PYTHONPATH": "",
            "PYTHONHASHSEED": "0",
            "PYINSTALLER_CONFIG_DIR": str(work / "config"),
            **toolchain.env,
        },
        cwd=work,
    )
    (work / "pyinstaller.log").write_text(log, encoding="utf-8")
    return work / "frozen" / "folder"
