"""The versions that every package is made of."""

PYTHON_SERIES = "3.11"
PYTHON = f"python={PYTHON_SERIES}.15"
PYGAME = "pygame-ce==2.5.8"
WHEELS = (
    PYGAME,
    "msgspec==0.23.0",
    "platformdirs==4.16.0",
    "pyinstaller==6.22.3",
    "pyinstaller-hooks-contrib==2026.11",
)
