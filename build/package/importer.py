"""Runs first in every package, and imports straight from PyInstaller's archive.

PyInstaller's own importer searches by folder and opens the program anew for each module, which takes a tenth
of the start. This reads the same archive, so it goes with the pinned PyInstaller.
"""

import _thread
import marshal
import os
import sys
import zlib
from _frozen_importlib import ModuleSpec
from types import ModuleType

from pyimod01_archive import PYZ_ITEM_NSPKG, PYZ_ITEM_PKG  # type: ignore[import-not-found]
from pyimod02_importers import pyz_archive  # type: ignore[import-not-found]


class Importer:
    def __init__(self) -> None:
        self._folder: str = getattr(sys, "_MEIPASS")  # noqa: B009
        self._file = open(pyz_archive._filename, "rb", buffering=0)  # noqa: PTH123, SIM115
        self._lock = _thread.allocate_lock()  # advisors are imported on other threads

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        entry = pyz_archive.toc.get(name)
        if entry is None or entry[0] == PYZ_ITEM_NSPKG:
            return None
        place = os.sep.join([self._folder, *name.split(".")])  # noqa: PTH118
        spec = ModuleSpec(name, self, origin=f"{place}.py")  # type: ignore[arg-type]
        if entry[0] == PYZ_ITEM_PKG:  # its compiled modules are files in its folder
            spec.origin, spec.submodule_search_locations = f"{place}{os.sep}__init__.py", [place]
        spec.has_location, spec.cached = True, spec.origin
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        _, start, length = pyz_archive.toc[module.__name__]
        with self._lock:
            self._file.seek(pyz_archive._start_offset + start)
            packed = self._file.read(length)
        exec(marshal.loads(zlib.decompress(packed)), module.__dict__)


sys.meta_path.insert(-1, Importer())  # before the search of sys.path
