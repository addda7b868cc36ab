"""Compiles pygame-ce, with SDL inside it, and msgspec, as WebAssembly modules that Pyodide can load."""

import json
import os
import re
import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from build.package import pins, tools
from build.paths import ROOT
from build.web import sources
from build.web.patches import PYGAME_PATCHES, patch

_SUFFIX = ".cpython-313-wasm32-emscripten.so"
_LIKE_PYODIDE = ("-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
_NO_FLAGS_OF_THIS_MACHINE = dict.fromkeys(("CFLAGS", "CPPFLAGS", "LDFLAGS"), "")
_FILES_AT_ONCE = 12  # emcc is slow to start

# The page draws the picture and reads the keys and pointers. SDL is left with blitting, sound and pads.
_SDL_LEFT_OUT = r"SDL_VIDEO_(DRIVER_EMSCRIPTEN|OPENGL\w*|RENDER_OGL\w*)|SDL_AUDIO_DRIVER_DISK"
_SDL_ADDED = "#define SDL_VIDEO_DRIVER_DUMMY 1\n#define SDL_HAVE_YUV 0\n"
_SDL_FOLDERS = """
    . atomic audio audio/emscripten audio/dummy cpuinfo events file filesystem/emscripten haptic hidapi
    joystick joystick/emscripten loadso/dlopen locale locale/emscripten misc misc/emscripten power
    power/emscripten render render/software sensor sensor/dummy stdlib libm thread thread/generic timer
    timer/unix video video/dummy
"""
_PICTURES = "PNG JPG BMP GIF SVG QOI TGA PCX PNM XPM XV XCF LBM"
_SOUNDS = "MUSIC_WAV MUSIC_OGG OGG_USE_STB"
_DECODERS = "load_aiff load_voc mp3utils music_wav music_ogg_stb"
_SETTINGS_OF_PYTHON = """
const { loadPyodide } = require(process.argv[1]);
const script = "import json, sysconfig; json.dumps(sysconfig.get_config_vars())";
loadPyodide().then((python) => console.log(python.runPython(script)));
"""


def pygame() -> Path:
    """Return a folder that holds the package `pygame`."""
    objects = [_pygame_objects(), _mixer_objects(), _image_objects(), _sdl_objects()]
    device = (ROOT / "game/engine/sound_device.py").read_text(encoding="utf-8")
    called_by_ctypes = sorted(set(re.findall(r"\._(?:sdl|mixer)\.((?:SDL|Mix)_\w+)", device)))
    tools.expect("Mix_OpenAudioDevice" in called_by_ctypes, "the sound device's calls were not found")

    def make(folder: Path) -> None:
        shutil.copytree(sources.python_source(pins.PYGAME) / "src_py", folder / "pygame")
        _link(folder / f"pygame/base{_SUFFIX}", objects, ["PyInit_base", *called_by_ctypes])

    return tools.cached("web-pygame", (objects, called_by_ctypes), make)


def msgspec() -> Path:
    """Return a folder that holds the package `msgspec`."""
    package = sources.python_source(pins.MSGSPEC) / "src/msgspec"
    objects = _compile("msgspec", [package / "_core.c"], "-Os", f"-I{_python_headers()}")

    def make(folder: Path) -> None:
        shutil.copytree(package, folder / "msgspec")
        _link(folder / f"msgspec/_core{_SUFFIX}", [objects], ["PyInit__core"])

    return tools.cached("web-msgspec", [objects], make)


def run_tool(*command: str | Path, cwd: Path | None = None) -> str:
    """Run one of the compiler's programs, which include `node` and the runtime's series of `python`."""
    env = {**tools.path_with(sources.compiler() / "bin"), **_NO_FLAGS_OF_THIS_MACHINE}
    return tools.run(*command, env=env, cwd=cwd)


def _pygame_objects() -> Path:
    def make(folder: Path) -> None:
        shutil.copytree(sources.python_source(pins.PYGAME) / "src_c", folder)
        patch(folder, PYGAME_PATCHES)

    source = tools.cached("web-pygame-patched", (pins.PYGAME, PYGAME_PATCHES), make)
    numbers = zip(("MAJOR", "MINOR", "PATCH"), pins.PYGAME.partition("==")[2].split("."), strict=True)
    return _compile(
        "pygame",
        [source / f"{name}.c" for name in ("base", "bitmask", "rotozoom", "SDL_gfx/SDL_gfxPrimitives")],
        *("-O2", "-DBUILD_STATIC=1", "-DNO_SDL2", '-DPG_VERSION_TAG=""'),
        *(f"-DPG_{part}_VERSION={number}" for part, number in numbers),
        *(f"-I{folder}" for folder in (source, _python_headers())),
        *_sdl_flags(),
    )


def _sdl_flags() -> list[str]:
    """Return the flags that find SDL's headers, with its settings for Emscripten cut down."""
    sdl = sources.sdl()[0]

    def make(folder: Path) -> None:
        settings = (sdl / "include/SDL_config_emscripten.h").read_text(encoding="utf-8")
        kept = re.sub(rf"#define ({_SDL_LEFT_OUT})\b.*", "", settings)
        (tools.fresh(folder) / "settings.h").write_text(kept + _SDL_ADDED, encoding="utf-8")

    settings = tools.cached("web-sdl-settings", (sdl, _SDL_LEFT_OUT, _SDL_ADDED), make) / "settings.h"
    return ["-DSDL_config_h_", f"-include{settings}", *(f"-I{each}/include" for each in sources.sdl())]


def _sdl_objects() -> Path:
    source = sources.sdl()[0] / "src"
    files = [file for folder in _SDL_FOLDERS.split() for file in sorted((source / folder).glob("*.c"))]
    return _compile("sdl", files, "-Os", *_sdl_flags())


def _image_objects() -> Path:
    files = sorted((sources.sdl()[1] / "src").glob("IMG*.c"))
    formats = (f"-DLOAD_{name}" for name in _PICTURES.split())
    return _compile("image", files, "-Os", "-DUSE_STBIMAGE", *formats, *_sdl_flags())


def _mixer_objects() -> Path:
    source = sources.sdl()[2] / "src"
    files = [*sorted(source.glob("*.c")), *(source / f"codecs/{name}.c" for name in _DECODERS.split())]
    formats = (f"-D{name}" for name in _SOUNDS.split())
    headers = (f"-I{folder}" for folder in (source, source / "codecs"))
    return _compile("mixer", files, "-O2", *headers, *formats, *_sdl_flags())


def _python_headers() -> Path:
    """Return Python's headers, with a pyconfig.h written from the runtime's own settings."""
    compiler, runtime = sources.compiler(), sources.runtime()

    def make(folder: Path) -> None:
        shutil.copytree(compiler / "include/python3.13", folder)
        values = json.loads(run_tool("node", "--eval", _SETTINGS_OF_PYTHON, runtime).splitlines()[-1])
        header = folder / "pyconfig.h"
        names = sorted(set(re.findall(r"#\s*(?:define|undef) (\w+)", header.read_text())))
        lines = (f"#define {name} {values[name]}\n" for name in names if values.get(name))
        header.write_text("#pragma once\n" + "".join(lines))

    return tools.cached("web-python-headers", (compiler, runtime), make)


def _compile(name: str, files: Sequence[Path], *flags: str) -> Path:
    """Return a static library of the compiled files."""

    def make(folder: Path) -> None:
        def batch(start: int) -> None:
            work = tools.fresh(folder / f"objects/{start}")
            run_tool("emcc", "-c", "-w", *_LIKE_PYODIDE, *flags, *files[start:][:_FILES_AT_ONCE], cwd=work)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(batch, range(0, len(files), _FILES_AT_ONCE)))
        run_tool("emar", "qcs", folder / "library.a", *sorted(folder.glob("objects/*/*.o")))
        shutil.rmtree(folder / "objects")

    return tools.cached(f"web-{name}-objects", (sources.COMPILER, files, flags), make) / "library.a"


def _link(module: Path, libraries: Sequence[Path], exports: Sequence[str]) -> None:
    exported = "-sEXPORTED_FUNCTIONS=" + ",".join(f"_{name}" for name in exports)
    run_tool("emcc", "-O1", "-g0", "-sSIDE_MODULE=2", *_LIKE_PYODIDE, exported, *libraries, "-o", module)
