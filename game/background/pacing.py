"""Lets a frame have the interpreter to itself. Python would otherwise share it with an advisor's thread."""

import threading

MAY_THINK = threading.Event()  # cleared for the length of each frame
MAY_THINK.set()


def give_way() -> None:
    """Stand still while a frame is made, unless this is the main thread. It changes no answer."""
    if not MAY_THINK.is_set() and threading.current_thread() is not threading.main_thread():
        MAY_THINK.wait()
