"""Runs before the game on Windows, where a program with no console of its own has nowhere to print.

Started from a console, it takes that one. A stream that was redirected stays as it is.
"""

import ctypes
import os
import sys

_PARENT = -1
_STREAMS = (("stdin", "CONIN$", "r"), ("stdout", "CONOUT$", "w"), ("stderr", "CONOUT$", "w"))

if sys.platform == "win32":
    attached = ctypes.windll.kernel32.AttachConsole(_PARENT)
    for number, (name, console, mode) in enumerate(_STREAMS):
        if getattr(sys, name) is None:
            stream = open(console if attached else os.devnull, mode, buffering=1, encoding="utf-8")  # noqa: PTH123, SIM115
            os.dup2(stream.fileno(), number)
            setattr(sys, name, stream)
