"""The parts of the site's build that need no compiler."""

import ast
import json
import re
from fnmatch import fnmatch

import pytest

from build.package.tools import BuildError
from build.paths import ROOT
from build.web import licences, site
from build.web.packing import LEFT_OUT, pack
from build.web.patches import Patch, patch


def imported_modules():
    for file in (ROOT / "game").rglob("*.py"):
        lines = re.findall(r"(?m)^\s*((?:import [\w.]+)|(?:from [\w.]+ import \w+))", file.read_text("utf-8"))
        for node in ast.parse("\n".join(lines)).body:
            yield (
                f"{node.module}.{node.names[0].name}"
                if isinstance(node, ast.ImportFrom)
                else node.names[0].name
            )


def test_the_game_imports_nothing_that_the_site_leaves_out():
    paths = {module.replace(".", "/") + "/" for module in imported_modules()}
    assert "statistics/fmean/" in paths
    patterns = [name.removesuffix(".py") + "/*" for name in LEFT_OUT.split()]
    assert not [path for path in paths if any(fnmatch(path, pattern) for pattern in patterns)]


def test_a_new_version_has_a_new_folder_and_its_worker_lists_every_file(monkeypatch):
    monkeypatch.setattr(licences, "files", dict)
    old, new = (site.assemble({"a.wasm": b"same"}, {"main.js": script}) for script in (b"1", b"2"))
    assert {name.partition("-")[0] for name in old.keys() - new.keys()} == {"game"}
    assert old["index.html"] != new["index.html"]
    listed = json.loads(re.search(rb"FILES = (.*);", new["service-worker.js"])[1])
    assert {*listed, "service-worker.js"} == new.keys()


def test_a_pack_depends_on_its_files_alone():
    assert pack({"a": b"1", "b": b"2"}) == pack({"b": b"2", "a": b"1"}) != pack({"a": b"2", "b": b"2"})


def test_a_patch_that_no_longer_applies_stops_the_build(tmp_path):
    (tmp_path / "a.c").write_text("int a;")
    patch(tmp_path, [Patch("a.c", "int", "long")])
    with pytest.raises(BuildError, match="no longer has"):
        patch(tmp_path, [Patch("a.c", "int", "long")])
