"""The versions that every package is made of."""

PYTHON_SERIES = "3.11"
PYTHON = f"python={PYTHON_SERIES}.15"
PYGAME = "pygame-ce==2.5.8"
MSGSPEC = "msgspec==0.23.0"
PYINSTALLER = "pyinstaller==6.22.3"
WHEELS = (
    PYGAME,
    MSGSPEC,
    "platformdirs==4.16.0",
    "tinytag==2.3.2",
    PYINSTALLER,
    "pyinstaller-hooks-contrib==2026.11",
)
ICON_CONVERTER = "pillow==13.0.0"  # PyInstaller's, for Windows and macOS
