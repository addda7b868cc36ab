import platform
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from build.package import elf, limits, notices, pins
from build.paths import ROOT


def binary(name, glibc=(2, 17), libraries=(), machine="aarch64"):
    return elf.Elf(Path(name), machine, libraries, glibc)


def loading_faults(*binaries):
    return list(limits.loading_faults(binaries, "aarch64", (2, 30)))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("cc"), reason="needs a Linux C compiler")
@pytest.mark.parametrize(
    ("versions", "newest"),
    [
        (["GLIBC_2.4", "GLIBC_2.30", "GLIBC_2.2.5", "GLIBC_PRIVATE", "GLIBCXX_3.4.19"], (2, 30)),
        (["GLIBC_2.17", "GLIBC_ABI_DT_RELR"], (2, 36)),
    ],
)
def test_the_newest_glibc_that_a_file_needs_is_found_by_number(tmp_path, versions, newest):
    def link(name, code, *options):
        command = ["cc", "-shared", "-fPIC", "-nostdlib", "-o", name, *options, "-xc", "-"]
        subprocess.run(command, input=code, text=True, cwd=tmp_path, check=True)

    functions = {f"f{number}": version for number, version in enumerate(versions)}
    (tmp_path / "map").write_text("".join(f"{version} {{ {name}; }};" for name, version in functions.items()))
    link("libold.so", "".join(f"void {name}(void) {{}}" for name in functions), "-Wl,--version-script=map")
    calls = "".join(f"void {name}(void); {name}();" for name in functions)
    link("game", f"void play(void) {{ {calls} }}", "-Wl,--no-as-needed", "-L.", "-lold")
    game, library = elf.read_all(tmp_path)
    assert (game.glibc, game.libraries, game.machine) == (newest, ("libold.so",), platform.machine())
    assert (library.glibc, library.libraries) == ((), ())


def test_what_is_needed_from_the_system_is_listed():
    files = [binary("game", (2, 30), ("libc.so.6", "libown.so")), binary("libown.so", (2, 4), ("libz.so.1",))]
    assert loading_faults(*files) == []
    assert limits.describe_needs(files) == "glibc 2.30 or later, libz.so.1"


@pytest.mark.parametrize(
    ("bad", "fault"),
    [
        ({"glibc": (2, 31)}, "needs glibc 2.31, and the limit is 2.30"),
        ({"machine": "x86_64"}, "is for x86_64, not aarch64"),
        ({"libraries": ("libcrypt.so.1",)}, "needs libcrypt.so.1, which is left out"),
    ],
)
def test_a_file_that_would_not_load_is_named(bad, fault):
    assert loading_faults(binary("good.so"), binary("bad.so", **bad)) == [f"bad.so {fault}"]


def test_an_empty_build_does_not_pass():
    assert loading_faults() == ["the build holds no ELF file"]


def test_the_size_limit(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(15_000_000)
        assert not list(limits.size_faults(tmp_path / "big", 15))
        file.truncate(15_000_001)
    assert list(limits.size_faults(tmp_path / "big", 15)) == ["big is 15.0 MB, over 15 MB"]


def test_a_library_needs_a_licence(tmp_path):
    covered = [
        "libSDL2_image-2-d6ea9e4a.0.so.0.800.12",
        "libpython3.11.so.1.0",
        "VCRUNTIME140_1.dll",
        "SDL2.dll",
    ]
    strays = ["SDL2_ttf.dll", "libSDL2_ttf-2-c00de70e.0.so.0.2400.0", "libjbig.so.0"]
    for name in (*covered, *strays, "surface.cpython-311-x86_64-linux-gnu.so", "library.zip"):
        (tmp_path / name).touch()
    assert [fault.split()[0] for fault in notices.faults(notices.libraries_in(tmp_path))] == strays


def test_a_package_carries_the_licences_of_what_it_holds_and_no_others(tmp_path):
    notices.write(tmp_path / "licenses", ["libopusfile-0.dll", "vcruntime140.dll"])
    texts = {path.stem for path in (tmp_path / "licenses").iterdir()}
    assert {"pocket-aces", "python", "opusfile", "microsoft-runtime"} <= texts
    assert not {"opus", "wavpack"} & texts
    assert "opusfile.txt" in (tmp_path / "licenses/README.txt").read_text()


def test_each_dependency_of_the_game_is_pinned_and_has_its_licence():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    names = {re.match(r"[\w-]+", requirement)[0] for requirement in project["dependencies"]}
    assert names <= {pin.partition("==")[0] for pin in (*pins.WHEELS, *pins.SCREEN_READERS)}
    assert names - {"prismatoid"} <= {part.title for part in notices.PARTS if part.built_in}
    assert not notices.faults(["prism.dll", "libprism.dylib"])


def test_every_part_has_its_text_and_no_text_is_spare():
    assert {f"{part.text}.txt" for part in notices.PARTS} == {path.name for path in notices.TEXTS.iterdir()}
