"""Lets a frame have the interpreter to itself. Python would otherwise share it evenly with an advisor."""

import threading

MAY_THINK = threading.Event()  # cleared for the length of each frame
MAY_THINK.set()


def give_way() -> None:
    """Called between short pieces of work. It changes no answer, only when the answer comes."""
    if not MAY_THINK.is_set() and threading.current_thread() is not threading.main_thread():
        MAY_THINK.wait()
