import socket
from contextlib import ExitStack

import pytest

from build.devices import guest
from build.devices.systems import DONE
from build.package.tools import BuildError


class SleepyQemu:
    """A monitor whose guest says the next thing only when qemu is asked for something."""

    def __init__(self, serial, sayings):
        self.serial, self.sayings = serial, list(sayings)

    def write(self, request):
        if self.sayings:
            self.serial.sendall(self.sayings.pop(0))
        else:
            self.serial.shutdown(socket.SHUT_WR)

    def flush(self):
        pass

    def __iter__(self):
        return iter([b'{"return": {}}\n'])


@pytest.fixture
def saying(monkeypatch, tmp_path):
    monkeypatch.setattr(guest, "NUDGE_AFTER", 0)
    with ExitStack() as stack:
        ours, theirs = map(stack.enter_context, socket.socketpair())
        yield lambda *words: guest.Guest(ours, SleepyQemu(theirs, [b"booted\r\n", *words]), tmp_path)


def test_a_silent_qemu_is_nudged_until_the_whole_answer_has_come(saying):
    assert saying(b"one\r\ntwo\n", f"\n{DONE}".encode(), b"0\n").run("count") == "one\ntwo"


def test_a_guest_that_ends_is_reported_with_its_last_words(saying):
    with pytest.raises(BuildError, match="stopped answering:\nKernel panic"):
        saying(b"Kernel panic").run("count")
