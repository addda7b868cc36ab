"""What tests in several folders share."""

import time

import pygame

PATIENCE = 20  # seconds


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def pixels(picture):
    return picture.size, pygame.image.tobytes(picture, "RGBA")


def opacity(picture):
    return pixels(picture)[1][3::4]
