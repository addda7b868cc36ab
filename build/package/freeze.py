"""Runs PyInstaller on the spec."""

from pathlib import Path

from build.package import pins, tools
from build.package.toolchains import Toolchain

SPEC = Path(__file__).with_name("pocket-aces.spec")


def freeze(toolchain: Toolchain, work: Path, *options: str | Path) -> Path:
    """Freeze the game and return its folder. A one-file build, if the options ask for it, is beside that."""
    versions = (pins.ALL, toolchain.python, toolchain.env.get("PYTHONPATH"))
    analyses = tools.cached("analyses", versions, Path.mkdir)
    log = tools.run(
        *toolchain.runner,
        toolchain.python,
        *("-s", "-m", "PyInstaller", "--noconfirm"),
        *("--workpath", work / "pyinstaller", "--distpath", work / "frozen", SPEC),
        *("--", "--analyses", analyses, *options),
        env={
            "PYTHONPATH": "",
            "PYTHONHASHSEED": "0",
            "PYTHONNODEBUGRANGES": "1",  # a package has no source for a traceback to underline
            "PYINSTALLER_CONFIG_DIR": str(work / "config"),
            **toolchain.env,
        },
        cwd=work,
    )
    (work / "pyinstaller.log").write_text(log, encoding="utf-8")
    return work / "frozen" / "folder"
