import shutil
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import pytest

from build.package import pipeline
from build.package.targets import TARGETS
from build.package.toolchains import Toolchain
from build.package.tools import BuildError


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Runs the pipeline into tmp_path, with a freeze that only makes empty files."""
    for name, folder in (("ROOT", tmp_path), ("DIST", tmp_path), ("WORK", tmp_path / "work")):
        monkeypatch.setattr(pipeline, name, folder)

    def run(*files, pinned=True, **changes):
        def freeze(toolchain, work, *options):
            (work / "folder").mkdir()
            for name in ("pocket-aces.exe", *files):
                (work / "folder" / name).touch()
            return work / "folder"

        monkeypatch.setattr(pipeline, "freeze", freeze)
        toolchain = Toolchain(Path("python"), pinned=pinned)
        pipeline.build(replace(TARGETS["windows"], toolchain=lambda: nullcontext(toolchain), **changes))

    return run


@pytest.fixture
def played(monkeypatch):
    programs = []
    monkeypatch.setattr(pipeline.smoke, "check", lambda game: programs.append(game.command[-1].read_bytes()))
    return programs


@pytest.mark.parametrize("archive", ["game.zip", "game.tar.gz"])
def test_the_archive_is_played_and_holds_the_program_and_its_licences(build, played, tmp_path, archive):
    build("SDL2.dll", archive=Path(archive))
    assert played == [b""]
    shutil.unpack_archive(tmp_path / archive, tmp_path / "card")
    for name in ("pocket-aces.exe", "licenses/sdl2.txt", "licenses/pocket-aces.txt"):
        assert (tmp_path / "card/pocket-aces" / name).is_file()


@pytest.mark.parametrize(
    ("files", "changes", "fault"),
    [
        (["portmidi.dll"], {}, "portmidi.dll is bundled without a licence"),
        ([], {"max_megabytes": 0}, "over 0 MB"),
    ],
)
def test_a_fault_stops_a_pinned_build_and_warns_in_another(
    build, played, tmp_path, capsys, files, changes, fault
):
    with pytest.raises(BuildError, match=fault):
        build(*files, **changes)
    assert not list(tmp_path.glob("*.zip"))
    build(*files, pinned=False, **changes)
    assert fault in capsys.readouterr().out
    assert list(tmp_path.glob("*.zip"))


def test_a_package_that_fails_its_smoke_test_is_not_kept(build, tmp_path, monkeypatch):
    monkeypatch.setattr(pipeline.smoke, "check", lambda game: pipeline.tools.expect(False, "no cards"))
    with pytest.raises(BuildError, match="no cards"):
        build()
    assert not list(tmp_path.glob("*.zip"))
