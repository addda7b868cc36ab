"""What a guest boots: Debian's kernel, a first file system of busybox, and a folder of Debian's packages."""

import lzma
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from build import debian
from build.package import tools

# No udev, no SDL and no Mesa. Python is there only to make the input devices.
BARE = ("busybox-static", "python3-minimal", "libstdc++6", "zlib1g")
# Like a handheld's firmware, this has GLES and no desktop OpenGL.
GLES = (
    *(*BARE, "bash", "coreutils", "udev", "libsdl2-2.0-0"),
    *("libgbm1", "libegl1", "libegl-mesa0", "libgles2", "libgl1-mesa-dri"),
)
_SHARING = ("virtio_pci", "9pnet_virtio", "9p", "uinput")
_CARD_READING = ("virtio_mmio", "virtio_blk", "vfat", "nls_cp437", "nls_ascii", "nls_utf8")
CARD, CARD_IMAGE = "/mnt/SD card", "card.img"

DONE = "status of the command:"
_INIT = """\
#!/box/busybox sh
/box/busybox --install -s /box
export PATH=/box
mkdir -p /dev /proc /sys /run /tmp
mount -t devtmpfs dev /dev; mount -t proc proc /proc; mount -t sysfs sys /sys
ln -s /proc/self/fd /dev/fd
for module in /modules/*; do insmod $module; rm $module; done
{mounts}
export PATH=/usr/bin:/bin:/box HOME=/tmp
stty -echo -onlcr
echo booted
while read -r line; do eval "$line" </dev/null 2>&1; printf '\\n{done}%s\\n' $?; done
"""
_MOUNT_SHARED = """\
mkdir -p /system {shared}
mount -t 9p -o trans=virtio,cache=loose,msize=131072,ro system /system
mount -t 9p -o trans=virtio,cache=loose,msize=131072 shared {shared}
for name in bin etc lib lib64 sbin usr; do ln -s system/$name /$name; done"""
_MOUNT_CARD = f"ln -s box /bin; mkdir -p '{CARD}'; mount -t vfat /dev/vda '{CARD}'"


class Screen(NamedTuple):
    device: str  # as qemu names it
    driver: str  # as Linux names it
    size: tuple[int, int]
    depth: int = 32


class System(NamedTuple):
    architecture: str  # by Debian's name
    packages: tuple[str, ...]  # with none, it has only busybox, and a FAT card in place of the shared folder
    screen: Screen
    megabytes: int
    modules: tuple[str, ...] = ()  # beyond those for its screen, keys and files

    def devices(self, shared: Path) -> list[str]:
        """Return qemu's arguments for its files, screen and keyboard."""
        if not self.packages:
            card = f"file={shared / CARD_IMAGE},format=raw,if=none,id=card"
            parts = ("virtio-blk-device,drive=card", self.screen.device, "virtio-keyboard-device")
            modern = "virtio-mmio.force-legacy=false"  # or Linux refuses the screen and the keyboard
            return [
                "-global",
                modern,
                "-drive",
                card,
                *(word for part in parts for word in ("-device", part)),
            ]
        return [
            *("-virtfs", f"local,path={self.root()},mount_tag=system,security_model=none,readonly=on"),
            *("-virtfs", f"local,path={shared},mount_tag=shared,security_model=none"),
            *("-device", self.screen.device, "-device", "virtio-keyboard-pci"),
        ]

    def root(self) -> Path:
        root = debian.fetch(self.architecture, self.packages)
        tools.expect(not any(root.glob("usr/lib/*/libGL.so*")), f"{root} has desktop OpenGL")
        return root

    def kernel(self) -> Path:
        (kernel,) = self._kernel_root().glob("boot/vmlinuz-*")
        return kernel

    def write_initramfs(self, file: Path, shared: Path) -> None:
        """Write the guest's first file system. It mounts the folder `shared` at the path that it has here."""
        cpio = tools.require("cpio", "the system package cpio")
        root, top = self._kernel_root(), tools.fresh(file.with_suffix(""))
        shutil.copy(root / "bin/busybox", tools.fresh(top / "box"))
        modules = tools.fresh(top / "modules")
        files = _SHARING if self.packages else _CARD_READING
        names = (*files, "evdev", "virtio_input", self.screen.driver, *self.modules)
        for number, code in enumerate(in_loading_order(root, names)):
            (modules / f"{number:02}.ko").write_bytes(code)
        mounts = _MOUNT_SHARED.format(shared=shlex.quote(str(shared))) if self.packages else _MOUNT_CARD
        (top / "init").write_text(_INIT.format(mounts=mounts, done=DONE))
        (top / "init").chmod(0o755)
        paths = "\n".join(str(path.relative_to(top)) for path in sorted(top.rglob("*"))).encode()
        file.write_bytes(subprocess.check_output([cpio, "-o", "-H", "newc", "--quiet"], input=paths, cwd=top))

    def _kernel_root(self) -> Path:
        flavour = "armmp" if self.architecture == "armhf" else self.architecture
        return debian.fetch(self.architecture, (f"linux-image-{flavour}", "busybox-static"))


def in_loading_order(root: Path, names: Iterable[str]) -> Iterator[bytes]:
    """Yield kernel modules, each after those that it needs. One with no file is built into the kernel."""
    files = {
        path.name.partition(".")[0].replace("-", "_"): path for path in root.glob("lib/modules/**/*.ko*")
    }

    def visit(name: str) -> Iterator[bytes]:
        if file := files.pop(name.replace("-", "_"), None):
            code = lzma.decompress(file.read_bytes()) if file.suffix == ".xz" else file.read_bytes()
            for needed in b",".join(re.findall(rb"\bdepends=([\w,-]*)\0", code)).split(b","):
                yield from visit(needed.decode())
            yield code

    for name in names:
        yield from visit(name)
