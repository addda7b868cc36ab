"""Puts the site together. Whatever changes between versions lies in a folder named for its contents."""

import hashlib
import io
import json
from pathlib import Path

import pygame

from build.package import tools
from build.paths import DIST, ROOT, WORK
from build.web import licences, modules, packing, sources
from build.web.packing import Files, files_in
from game.storage import languages
from game.web.page_words import PAGE_WORDS
from game.words import ENGLISH

SITE = DIST / "web"
ARCHIVE = DIST / "pocket-aces-web.zip"
PAGE = Path(__file__).with_name("page")
_SCRIPTS = ("main.js", "input.js", "loading.js", "page.js", "storage.js")
_RUNTIME = ("pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json")
_LATER = "later-"  # the start of the name of a pack that the title does not wait for


def site_files() -> dict[str, bytes]:
    return assemble(_runtime_files(), _game_files())


def assemble(runtime: Files, game: Files) -> dict[str, bytes]:
    """Return every file of the site, given those of its two folders."""
    folders = {"runtime": f"runtime-{_hash(runtime)}/", "game": f"game-{_hash(game)}/"}
    files = {folders["runtime"] + name: raw for name, raw in runtime.items()}
    files |= {folders["game"] + name: raw for name, raw in game.items()}
    counted = sum(len(raw) for name, raw in files.items() if not (name.endswith(".js") or _LATER in name))
    files |= files_in(PAGE, "manifest.json") | _icons() | licences.files()
    index, worker = ((PAGE / name).read_bytes() for name in ("index.html", "service-worker.js"))
    version = _hash({**files, "index.html": index})
    files["index.html"] = _filled(
        index,
        SITE={
            **folders,
            "bytes": counted,
            "version": version,
            "languages": _languages(),
            "words": _page_words(),
        },
    )
    return files | {"service-worker.js": _filled(worker, VERSION=version, FILES=sorted(files))}


def write(files: Files, folder: Path) -> None:
    tools.fresh(folder)
    for name, raw in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(raw)


def _runtime_files() -> dict[str, bytes]:
    libraries = files_in(modules.pygame(), "pygame/*.py", "pygame/_sdl2/*.py", "pygame/*.so")
    libraries |= files_in(modules.msgspec(), "msgspec/*.py", "msgspec/*.so")
    libraries |= files_in(sources.pure_packages(), "*/*.py")
    return files_in(sources.runtime(), *_RUNTIME) | {
        "pyodide.js": (sources.runtime() / "pyodide.mjs").read_bytes(),  # not every server knows .mjs
        "python.pack": packing.standard_library(),
        "libraries.pack": packing.pack(packing.compiled(libraries, WORK / "web/libraries")),
    }


def _game_files() -> dict[str, bytes]:
    game = packing.compiled(files_in(ROOT, "game/**/*.py", "assets/**/*"), WORK / "web/game")
    starts = {code: (f"assets/locale/{code}.", f"assets/fonts/{code}-") for code in _languages()}
    starts["sounds"] = ("assets/music/", "assets/sounds/chip/")  # the set that few choose
    packs = {
        f"{_LATER}{pack}.pack": packing.pack(
            {name: game.pop(name) for name in [*game] if name.startswith(start)}
        )
        for pack, start in starts.items()
    }
    return files_in(PAGE, *_SCRIPTS) | packs | {"game.pack": packing.pack(game)}


def _languages() -> list[str]:
    return [code for code in languages.built_in_names() if code != ENGLISH]


def _page_words() -> dict[str, dict[str, str]]:
    """Return the page's own messages, by the first part of each language's code."""
    catalogues = {code: languages.load(code, PAGE)[0] for code in _languages()}
    return {
        code.partition("-")[0]: {phrase.message: catalogue.gettext(phrase.message) for phrase in PAGE_WORDS}
        for code, catalogue in catalogues.items()
    }


def _icons() -> dict[str, bytes]:
    icon, large = ROOT / "assets/icon.png", io.BytesIO()
    pygame.image.save(pygame.transform.scale(pygame.image.load(icon), (512, 512)), large, "png")
    return {"icon.png": icon.read_bytes(), "icon-512.png": large.getvalue()}


def _filled(template: bytes, **values: object) -> bytes:
    for name, value in values.items():
        template = template.replace(f"@{name}@".encode(), json.dumps(value).encode())
    return template


def _hash(files: Files) -> str:
    digest = hashlib.sha256()
    for name, raw in sorted(files.items()):
        digest.update(f"{name} {len(raw)} ".encode() + raw)
    return digest.hexdigest()[:10]
