"""The tools that build for aarch64 on x86_64: a cross compiler, and a Python that runs under qemu."""

import platform
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from build.package import pins, tools

TRIPLE = "aarch64-conda-linux-gnu"
SYSROOT = "sysroot_linux-aarch64=2.17"
CROSS_PACKAGES = (
    pins.PYTHON,
    "pip",
    "gcc_impl_linux-aarch64=14.3.0",
    SYSROOT,
    "patchelf=0.19.2",
    "pkg-config",
)
CROSS_WHEELS = ("meson-python==0.20.0", "meson==1.11.2", "ninja==1.13.0", "cython==3.2.9")
# A device has these of its own, and the bare sysroot does not.
DEVICE_LIBRARIES = ("libz.so.1", "libstdc++.so.6", "libgcc_s.so.1")
ARM_PACKAGES = (pins.PYTHON, SYSROOT, "libstdcxx")


@dataclass(frozen=True)
class Toolchain:
    qemu: str
    cross: Path  # x86_64 programs
    arm: Path  # aarch64 programs

    @property
    def sysroot(self) -> Path:
        return self.arm / TRIPLE / "sysroot"

    @property
    def python(self) -> Path:
        """Starts the aarch64 Python under qemu."""
        return self.arm / "bin/qpython"

    @property
    def stand_ins(self) -> Path:
        """The folder of aarch64 tools, under the plain names that PyInstaller calls."""
        return self.arm / "stand-ins"

    def tool(self, name: str) -> Path:
        return self.cross / "bin" / f"{TRIPLE}-{name}"


def fetch() -> Toolchain:
    tools.expect(
        sys.platform == "linux" and platform.machine() == "x86_64",
        "the handheld port is built on x86_64 Linux",
    )
    qemu = tools.require("qemu-aarch64-static", "the system package qemu-user-static")
    cross = tools.cached("cross", CROSS_PACKAGES + CROSS_WHEELS, _make_cross)
    arm = tools.cached(
        "arm", (*ARM_PACKAGES, qemu, cross), lambda arm: _make_arm(Toolchain(qemu, cross, arm))
    )
    return Toolchain(qemu, cross, arm)


def _make_cross(prefix: Path) -> None:
    tools.conda_create(prefix, *CROSS_PACKAGES)
    tools.pip(prefix / "bin/python", "install", *CROSS_WHEELS)


def _make_arm(chain: Toolchain) -> None:
    tools.conda_create(chain.arm, "--platform", "linux-aarch64", *ARM_PACKAGES)
    for name in DEVICE_LIBRARIES:
        shutil.copy(chain.arm / "lib" / name, chain.sysroot / "lib64")
    qemu = (chain.qemu, "-L", chain.sysroot)
    # With -0, Python takes the wrapper for itself, so that its subprocesses come back through qemu.
    _wrap(chain.python, *qemu, "-0", chain.python, chain.arm / f"bin/python{pins.PYTHON_SERIES}")
    _wrap(
        chain.stand_ins / "ldd", *qemu, "-E", "LD_TRACE_LOADED_OBJECTS=1", chain.sysroot / "lib64/ld-2.17.so"
    )
    for name in ("objcopy", "objdump", "strip"):
        _wrap(chain.stand_ins / name, chain.tool(name))


def _wrap(wrapper: Path, *command: str | Path) -> None:
    tools.write_script(wrapper, f'exec {shlex.join(map(str, command))} "$@"')
