"""Finds what the game needs of Python and of its packages. The spec imports this in the Python being frozen.

PyInstaller's analysis is slow under emulation. So it is given only the game's imports of other packages, and
its result is cached until the game imports something new. freeze.py keeps one cache for each set of versions.
"""

import ast
import hashlib
import json
import shutil
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any, NamedTuple

from build.package import contents
from build.package.contents import Entry

_BASE_LIBRARY = "base_library.zip"  # the modules that Python needs to start


class Needs(NamedTuple):
    modules: list[Entry]
    hooks: list[Entry]
    files: list[Entry]


def outside_imports(sources: Iterable[Path]) -> list[str]:
    """Return the modules that these files import anywhere in their code, except the game's own."""
    names = {name for source in sources for name in _imports(ast.parse(source.read_bytes()))}
    return sorted(name for name in names if name.partition(".")[0] != "game")


def needs(imports: list[str], analyse: Callable[..., Any], cache: Path) -> Needs:
    """Return all that these imports need, from the cache or else from `analyse`, PyInstaller's `Analysis`."""
    results = cache / _digest(contents.EXCLUDED_MODULES, contents.OPTIMISE)
    for answer in sorted(results.glob("*/needs.json"), key=lambda path: path.stat().st_size):
        asked, *lists = json.loads(answer.read_text())
        found = Needs(*([tuple(entry) for entry in entries] for entries in lists))
        if set(imports) <= {*asked, *_module_names(found), *sys.builtin_module_names}:
            return found
    folder = results / _digest(imports)
    folder.mkdir(parents=True, exist_ok=True)
    found = _analyse(imports, analyse, folder)
    (folder / "needs.json").write_text(json.dumps([imports, *found]))
    return found


def _analyse(imports: list[str], analyse: Callable[..., Any], folder: Path) -> Needs:
    script = folder / "imports.py"
    script.write_text("".join(f"import {name}\n" for name in imports))
    found = analyse([str(script)], excludes=contents.EXCLUDED_MODULES, optimize=contents.OPTIMISE)
    hooks = [entry for entry in found.scripts if entry[0] != script.stem]
    return Needs(list(found.pure), hooks, [_copied(entry, folder) for entry in found.binaries + found.datas])


def _module_names(found: Needs) -> Iterator[str]:
    yield from (name for name, _, _ in found.modules)
    with zipfile.ZipFile(next(source for name, source, _ in found.files if name == _BASE_LIBRARY)) as base:
        yield from (name.removesuffix(".pyc").removesuffix("/__init__") for name in base.namelist())


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:10]


def _copied(entry: Entry, folder: Path) -> Entry:
    """Copy the one file that the analysis itself makes into `folder`, since its own folder is temporary."""
    name, source, kind = entry
    return (name, str(shutil.copy(source, folder)), kind) if name == _BASE_LIBRARY else entry


def _imports(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from filter(_is_module, (f"{node.module}.{alias.name}" for alias in node.names))


def _is_module(name: str) -> bool:
    """Return whether a dotted name is a module, without importing the packages around it."""
    folders = None
    for part in name.split("."):
        if (spec := PathFinder.find_spec(part, folders)) is None:
            return False
        folders = list(spec.submodule_search_locations or ())
    return True
