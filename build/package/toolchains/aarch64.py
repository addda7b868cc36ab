"""The toolchain for aarch64, of conda-forge's packages, whose glibc is older than any firmware's."""

import platform
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from build.package import pins, tools
from build.package.toolchains import Toolchain, aarch64_pygame, cross
from build.package.toolchains.cross import Cross

TRIPLE = "aarch64-conda-linux-gnu"
SYSROOT = "sysroot_linux-aarch64=2.17"
HOST_PACKAGES = (
    pins.PYTHON,
    "pip",
    "gcc_impl_linux-aarch64=14.3.0",
    SYSROOT,
    "patchelf=0.19.2",
    "pkg-config",
)
# A device has these of its own, and the bare sysroot does not.
DEVICE_LIBRARIES = ("libz.so.1", "libstdc++.so.6", "libgcc_s.so.1")
ARM_PACKAGES = (pins.PYTHON, SYSROOT, "libstdcxx")


@contextmanager
def opened() -> Iterator[Toolchain]:
    chain = compiler()
    yield cross.toolchain(chain, aarch64_pygame.fetch(chain))


def compiler() -> Cross:
    cross.qemu("aarch64")
    tools.expect(platform.machine() == "x86_64", "the handheld port is built on x86_64")
    host = tools.cached("cross", HOST_PACKAGES + cross.BUILD_WHEELS, _make_host)
    arm, system = _arm_prefix(), bare_system()
    chain = Cross(
        "aarch64", "aarch64", f"{host}/bin/{TRIPLE}-", host, arm / "wrappers", host / TRIPLE / "sysroot"
    )
    python = arm / f"bin/python{pins.PYTHON_SERIES}"
    cross.write_wrappers(chain, python, system / "lib64/ld-2.17.so", "-L", system)
    return chain


def bare_system() -> Path:
    """Return a root folder for qemu that has glibc 2.17 and no SDL."""
    return _arm_prefix() / TRIPLE / "sysroot"


def _arm_prefix() -> Path:
    return tools.cached("aarch64-python", ARM_PACKAGES, _make_arm)


def _make_host(prefix: Path) -> None:
    tools.conda_create(prefix, *HOST_PACKAGES)
    tools.pip(prefix / "bin/python", "install", *cross.BUILD_WHEELS)


def _make_arm(prefix: Path) -> None:
    tools.conda_create(prefix, "--platform", "linux-aarch64", *ARM_PACKAGES)
    for name in DEVICE_LIBRARIES:
        shutil.copy(prefix / "lib" / name, prefix / TRIPLE / "sysroot/lib64")
