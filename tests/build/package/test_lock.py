import re
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from build.package import freeze, pins, tools, wheel
from build.package.toolchains import Toolchain
from build.paths import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def test_everything_that_the_project_asks_for_is_pinned_within_its_range():
    lists = [
        PROJECT["build-system"]["requires"],
        PROJECT["project"]["dependencies"],
        *PROJECT["project"]["optional-dependencies"].values(),
        *PROJECT["dependency-groups"].values(),
    ]
    pinned = [pin.split("==") for pin in pins.ALL]
    for wanted in (Requirement(text) for each in lists for text in each):
        versions = [version for name, version in pinned if name == canonicalize_name(wanted.name)]
        assert versions and all(map(wanted.specifier.contains, versions)), f"{wanted}: run `make lock`"


def test_the_lock_holds_only_versions_and_markers():
    lines = [line for line in pins.LOCK.read_text().splitlines() if not line.startswith("#")]
    assert [line for line in lines if not re.fullmatch(r"[\w.-]+==[\w.]+( ; [\w '.<>=!()*]+)?", line)] == []
    assert "://" not in pins.LOCK.read_text()
    assert len(pins.ALL) == len(lines)


def test_a_name_that_is_not_locked_is_refused():
    with pytest.raises(LookupError, match="one version of pygame, and holds 0"):
        pins.locked("pygame")


def test_the_oldest_versions_are_the_floors_of_the_ranges():
    assert wheel.oldest(["pygame-ce>=2.5.8,<2.6", "b>=4,<5"]) == ["pygame-ce==2.5.8", "b==4"]
    assert len(wheel.oldest(wheel.ranges())) == len(PROJECT["project"]["dependencies"])
    for open_ended in ("b", "b>=4", "b<5"):
        with pytest.raises(tools.BuildError, match="FLOOR"):
            wheel.oldest([open_ended])


def test_an_environment_is_installed_again_when_the_lock_changes(tmp_path):
    (tmp_path / "bin").mkdir()
    for name in ("bin/python", ".run"):
        (tmp_path / name).touch()

    def planned(*options):
        command = ["make", "--dry-run", *options, "run", f"VENV={tmp_path}"]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout

    assert "pip install" not in planned()
    assert re.search(r"PIP_CONSTRAINT=requirements\.lock.*pip install", planned("-W", pins.LOCK.name))


def test_an_analysis_is_not_reused_with_other_versions(tmp_path, monkeypatch):
    monkeypatch.setattr(tools.platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    folders = []

    def run(*command, **_):
        folders.append(command[command.index("--analyses") + 1])
        return ""

    monkeypatch.setattr(tools, "run", run)
    for version in ("1", "1", "2"):
        monkeypatch.setattr(pins, "ALL", (f"pygame-ce=={version}",))
        freeze.freeze(Toolchain(Path("python")), tmp_path)
    assert folders[0] == folders[1] != folders[2]
