"""Keeping Linux's text console off the framebuffer, and putting it back."""

import ctypes
import fcntl
import os
import signal
import struct
import termios
from contextlib import ExitStack, suppress

from game.engine.handhelds import this_handheld
from game.engine.outputs import access

# From linux/kd.h and linux/vt.h.
KDSETMODE, KDGETMODE, KDGKBMODE = 0x4B3A, 0x4B3B, 0x4B44
KD_TEXT, KD_GRAPHICS, K_OFF = 0, 1, 4
VT_GETMODE, VT_SETMODE, VT_RELDISP, VT_ACTIVATE = 0x5601, 0x5602, 0x5605, 0x5606
# The mode, an unused byte, and the signals for leaving the console, for coming back, and for nothing.
SWITCH_FREELY = struct.pack("bbhhh", 0, 0, 0, 0, 0)
ASK_TO_SWITCH = struct.pack("bbhhh", 1, 0, signal.SIGRTMIN, 0, 0)

# The signals that end a process, apart from the ones on which the loop closes the game in good order.
_FATAL = "QUIT ILL TRAP ABRT BUS FPE SEGV USR2 ALRM XCPU VTALRM PROF IO PWR SYS"


def _ask(descriptor: int, request: int) -> int:
    answer: int = struct.unpack("i", fcntl.ioctl(descriptor, request, bytes(4)))[0]
    return answer


def _open_console() -> int:
    """Open the console that the game was started on, or else the one in front."""
    with suppress(OSError), ExitStack() as undo:
        descriptor = os.open(access.DEVICES / "tty", os.O_RDWR)
        undo.callback(os.close, descriptor)
        _ask(descriptor, KDGETMODE)  # which any other kind of terminal refuses
        undo.pop_all()
        return descriptor
    descriptor = os.open(access.DEVICES / "tty0", os.O_RDWR | os.O_NOCTTY)
    if _ask(descriptor, KDGKBMODE) == K_OFF:
        os.close(descriptor)
        raise OSError("a desktop is using it")
    return descriptor


class Console:
    """A console in graphics mode, where it draws no text and no cursor. Raises OSError if there is none."""

    def __init__(self) -> None:
        self._asked_to_leave = False
        with ExitStack() as undo:
            self._descriptor = _open_console()
            undo.callback(os.close, self._descriptor)
            left_by_a_kill = fcntl.ioctl(self._descriptor, VT_GETMODE, SWITCH_FREELY) == ASK_TO_SWITCH
            self._old_mode = KD_TEXT if left_by_a_kill else _ask(self._descriptor, KDGETMODE)
            self._catch_signals(undo)
            undo.callback(self._restore)
            fcntl.ioctl(self._descriptor, KDSETMODE, KD_GRAPHICS)
            # In graphics mode, Linux switches console only if the program handles the request.
            fcntl.ioctl(self._descriptor, VT_SETMODE, ASK_TO_SWITCH)
            self._undo = undo.pop_all()

    def poll(self) -> None:
        """Agree to a switch of console. It is done between frames, so that none lands on the other one."""
        if self._asked_to_leave:
            self._asked_to_leave = False
            with suppress(OSError):  # a handheld refuses, since there Y with Left is Alt+Left
                fcntl.ioctl(self._descriptor, VT_RELDISP, not this_handheld())

    def switch_to(self, number: int) -> None:
        with suppress(OSError):
            fcntl.ioctl(self._descriptor, VT_ACTIVATE, number)

    def close(self) -> None:
        self._undo.close()

    def _restore(self) -> None:
        with ExitStack() as undo, suppress(OSError, termios.error):
            descriptor = self._descriptor
            if not os.isatty(descriptor):  # a hang-up has cut it off
                descriptor = _open_console()
                undo.callback(os.close, descriptor)
            fcntl.ioctl(descriptor, KDSETMODE, self._old_mode)
            fcntl.ioctl(descriptor, VT_SETMODE, SWITCH_FREELY)
            # Drop keys typed before their keyboard was taken, for which a background job would be stopped.
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTOU])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, blocked)
            termios.tcflush(descriptor, termios.TCIFLUSH)

    def _catch_signals(self, undo: ExitStack) -> None:
        undo.callback(signal.signal, signal.SIGRTMIN, signal.signal(signal.SIGRTMIN, self._note_leaving))
        # A handler of Python's own runs only once the interpreter goes on, which after a fault it cannot.
        handle = ctypes.CDLL(None).signal
        handle.argtypes, handle.restype = (ctypes.c_int, ctypes.c_void_p), ctypes.c_void_p

        def die(number: int) -> None:
            handle(number, None)
            self._restore()
            signal.raise_signal(number)

        self._die = ctypes.CFUNCTYPE(None, ctypes.c_int)(die)
        for number in (signal.Signals[f"SIG{name}"] for name in _FATAL.split()):
            if signal.getsignal(number) == signal.SIG_DFL:
                undo.callback(handle, number, handle(number, self._die))

    def _note_leaving(self, *_: object) -> None:
        self._asked_to_leave = True
