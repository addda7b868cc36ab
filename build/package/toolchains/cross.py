"""What the two ARM toolchains share: a cross compiler, and a Python that runs under qemu."""

import shlex
import shutil
import sys
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from build.package import pins, tools
from build.package.toolchains import Toolchain

BUILD_WHEELS = pins.locked("meson-python", "meson", "ninja", "cython")


@dataclass(frozen=True)
class Cross:
    family: str  # the processor's family, as meson and qemu name it
    processor: str
    prefix: str  # what the names of the compiler and the binutils start with
    host: Path  # a Python environment of this machine, with BUILD_WHEELS
    wrappers: Path  # see write_wrappers
    sysroot: Path  # the ARM headers and libraries that the compiler uses

    @property
    def gcc(self) -> list[str]:
        return [self.tool("gcc"), f"--sysroot={self.sysroot}"]

    @property
    def python(self) -> Path:
        return self.wrappers / "qpython"

    def tool(self, name: str) -> str:
        return self.prefix + name

    def pip(self, *arguments: str | Path, env: Mapping[str, str] | None = None) -> None:
        tools.pip(self.host / "bin/python", *arguments, env=env)


def qemu(family: str) -> str:
    tools.expect(sys.platform == "linux", "the ARM packages are built on Linux")
    return tools.require(f"qemu-{family}-static", "the system package qemu-user-static")


def under_qemu(family: str) -> tuple[str, ...]:
    """Return the start of a command that runs a frozen program on the libraries in QEMU_LD_PREFIX."""
    # Bare qemu will not do: PyInstaller's bootloader executes itself again, and proot catches that.
    return tools.require("proot", "the system package proot"), "-q", qemu(family)


def write_wrappers(cross: Cross, python: Path, loader: Path, *qemu_options: str | Path) -> None:
    """Write scripts that start the ARM Python, and the ARM tools under the names that PyInstaller calls."""
    emulator = (qemu(cross.family), *qemu_options)
    commands: dict[str, tuple[str | Path, ...]] = {
        # With -0, Python takes the wrapper for itself, so that its subprocesses come back through qemu.
        cross.python.name: (*emulator, "-0", cross.python, python),
        "ldd": (*emulator, "-E", "LD_TRACE_LOADED_OBJECTS=1", loader),
        **{name: (cross.tool(name),) for name in ("objcopy", "objdump", "strip")},
    }
    for name, command in commands.items():
        tools.write_script(cross.wrappers / name, f'exec {shlex.join(map(str, command))} "$@"')


def install_wheels(cross: Cross, site: Path, *wheels: str) -> None:
    platform = ("--platform", "manylinux2014_aarch64", "--python-version", pins.PYTHON_SERIES)
    cross.pip("install", "--target", site, *platform, "--only-binary=:all:", *wheels)


def toolchain(cross: Cross, compiled: Path) -> Toolchain:
    """Return a toolchain of the pinned aarch64 wheels, with the files in `compiled` copied over them."""

    def make(site: Path) -> None:
        install_wheels(cross, site, *pins.WHEELS)
        for folder in ("pygame", "pygame_ce.libs"):
            shutil.rmtree(site / folder)
        shutil.copytree(compiled, site, dirs_exist_ok=True, ignore=shutil.ignore_patterns(tools.FINISHED))

    site = tools.cached(f"{cross.family}-site", (pins.ALL, compiled), make)
    return Toolchain(cross.python, {**tools.path_with(cross.wrappers), "PYTHONPATH": str(site)})


def compile_pygame(cross: Cross, headers: Iterable[Path], libraries: Mapping[str, Path], site: Path) -> None:
    """Compile pygame into `site`. `libraries` has a file for each name that it looks up in pkg-config."""
    tools.say(f"Compiling pygame-ce for {cross.processor}, which takes a few minutes")
    work = tools.fresh(site / "pygame-work")
    flags = " ".join(f'-I"{folder}"' for folder in headers)
    for name, library in libraries.items():
        (work / f"{name}.pc").write_text(
            f'Name: {name}\nDescription: {name}\nVersion: 2\nCflags: {flags}\nLibs: "{library}"\n'
        )
    (work / "cross.ini").write_text(_cross_file(cross, work))
    options = (f"--cross-file={work / 'cross.ini'}", "-Dbuildtype=release", "-Dstripped=true")
    cross.pip(
        *("wheel", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--no-binary=pygame-ce"),
        *(f"--wheel-dir={work}", *(f"--config-settings=setup-args={word}" for word in options), pins.PYGAME),
        env={
            **tools.path_with(cross.host / "bin"),
            "_PYTHON_HOST_PLATFORM": f"linux-{cross.processor}",
            "PIP_BUILD_CONSTRAINT": "",  # pip refuses one without isolation; the host's tools are pinned
        },
    )
    (wheel,) = work.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site, [name for name in archive.namelist() if name.startswith("pygame/")])
    shutil.rmtree(work)
    for module in (site / "pygame").rglob("*.so"):
        tools.run(cross.tool("strip"), module)


def _cross_file(cross: Cross, pkg_config_folder: Path) -> str:
    pkg_config = shutil.which("pkg-config", path=tools.path_with(cross.host / "bin")["PATH"])
    return f"""\
[binaries]
c = {cross.gcc}
ar = '{cross.tool("ar")}'
strip = '{cross.tool("strip")}'
cython = '{cross.host / "bin/cython"}'
pkg-config = '{pkg_config}'
python = '{cross.python}'

[properties]
pkg_config_libdir = '{pkg_config_folder}'

[host_machine]
system = 'linux'
cpu_family = '{cross.family}'
cpu = '{cross.processor}'
endian = 'little'
"""
