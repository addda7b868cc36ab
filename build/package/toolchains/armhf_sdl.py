"""SDL, SDL_image and SDL_mixer for 32-bit ARM, compiled from Debian's sources.

Debian's own builds are linked to X11, Wayland, PulseAudio, FluidSynth and much more, which a small device
lacks and has no memory for. These open a display's or a sound system's library only if they come to use it.
"""

import shutil
from pathlib import Path

from build import debian
from build.package import tools
from build.package.toolchains.cross import Cross

# Each source package, in the order of building, with its settings for CMake.
SOURCES = {
    # Debian's is linked to JBIG-KIT, which is under the GPL.
    "tiff": """
        jbig=OFF lerc=OFF lzma=OFF zstd=OFF libdeflate=OFF webp=OFF cxx=OFF
        tiff-tools=OFF tiff-tests=OFF tiff-contrib=OFF tiff-docs=OFF
    """,
    "libsdl2": """
        SDL_STATIC=OFF SDL_TEST=OFF SDL_WAYLAND=OFF SDL_VULKAN=OFF SDL_OPENGL=OFF SDL_RPI=OFF SDL_IBUS=OFF
        SDL_SNDIO=OFF SDL_OSS=ON SDL_LIBSAMPLERATE=OFF SDL_HIDAPI=OFF SDL_RPATH=OFF
    """,
    "libsdl2-image": """
        SDL2IMAGE_VENDORED=OFF SDL2IMAGE_DEPS_SHARED=OFF SDL2IMAGE_SAMPLES=OFF SDL2IMAGE_BACKEND_STB=OFF
        SDL2IMAGE_TIF=ON SDL2IMAGE_WEBP=ON
    """,
    "libsdl2-mixer": """
        SDL2MIXER_VENDORED=OFF SDL2MIXER_DEPS_SHARED=OFF SDL2MIXER_SAMPLES=OFF SDL2MIXER_CMD=OFF
        SDL2MIXER_MOD=OFF SDL2MIXER_MIDI=OFF SDL2MIXER_OPUS_SHARED=OFF
        SDL2MIXER_VORBIS=VORBISFILE SDL2MIXER_VORBIS_VORBISFILE_SHARED=OFF
        SDL2MIXER_FLAC_LIBFLAC=ON SDL2MIXER_FLAC_DRFLAC=OFF SDL2MIXER_MP3_MPG123=ON SDL2MIXER_MP3_DRMP3=OFF
    """,
}
# CMake leaves out, without a word, any of these whose headers it does not find.
DRIVERS = ("VIDEO_DRIVER_KMSDRM", "VIDEO_DRIVER_X11", "AUDIO_DRIVER_ALSA", "AUDIO_DRIVER_PULSEAUDIO")


def fetch(cross: Cross) -> Path:
    """Return a folder with the compiled libraries in lib/, and their headers in include/."""
    return tools.cached("armhf-sdl", (SOURCES, cross.sysroot), lambda prefix: _make(cross, prefix))


def _make(cross: Cross, prefix: Path) -> None:
    tools.say("Compiling SDL for armv7, which takes a few minutes")
    root = cross.sysroot
    common = {
        "SYSTEM_NAME": "Linux",
        "SYSTEM_PROCESSOR": cross.processor,
        "BUILD_TYPE": "Release",
        "C_COMPILER": cross.tool("gcc"),
        # The projects ask for a C++ compiler, and compile nothing with it.
        "CXX_COMPILER": cross.tool("gcc"),
        "CXX_COMPILER_FORCED": "ON",
        "SYSROOT": root,
        "FIND_ROOT_PATH": prefix,
        "PREFIX_PATH": prefix,
        "INSTALL_PREFIX": prefix,
        "INSTALL_LIBDIR": "lib",
        **{f"FIND_ROOT_PATH_MODE_{kind}": "ONLY" for kind in ("INCLUDE", "LIBRARY", "PACKAGE")},
        "FIND_ROOT_PATH_MODE_PROGRAM": "NEVER",
    }
    env = {
        **tools.path_with(cross.host / "bin"),
        "PKG_CONFIG_SYSROOT_DIR": str(root),
        "PKG_CONFIG_LIBDIR": f"{root}/usr/lib/arm-linux-gnueabihf/pkgconfig:{root}/usr/share/pkgconfig",
    }
    work = tools.fresh(prefix / "work")
    for name, source in debian.unpack_sources(SOURCES, "bookworm", work).items():
        settings = [*(f"CMAKE_{key}={value}" for key, value in common.items()), *SOURCES[name].split()]
        objects = source / "objects"
        tools.run(
            "cmake", "-GNinja", "-S", source, "-B", objects, *(f"-D{each}" for each in settings), env=env
        )
        tools.run("cmake", "--build", objects, "--target", "install", env=env)
    shutil.rmtree(work)
    config = (prefix / "include/SDL2/SDL_config.h").read_text()
    tools.expect("#define SDL_AUDIO_DRIVER_OSS " in config, "SDL was compiled without OSS")
    for driver in DRIVERS:
        tools.expect(f"#define SDL_{driver}_DYNAMIC " in config, f"SDL was compiled without {driver}")
