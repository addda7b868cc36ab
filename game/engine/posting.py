"""Posting the events that SDL does not see for itself."""

import pygame


def post(kind: int, **details: object) -> None:
    pygame.event.post(pygame.Event(kind, details))
