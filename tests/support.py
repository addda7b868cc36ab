"""What tests in several folders share."""

import time

import pygame
import pytest

PATIENCE = 20  # seconds


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def sweep(values, *quick):
    """Return parameters for a long sweep: `make test` runs the `quick` ones, and `make stress` the others."""
    assert set(quick) <= set(values)
    return [value if value in quick else pytest.param(value, marks=pytest.mark.stress) for value in values]


def pixels(picture):
    return picture.size, pygame.image.tobytes(picture, "RGBA")


def opacity(picture):
    return pixels(picture)[1][3::4]
