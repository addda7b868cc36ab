"""Checked value types and small records that several parts of the save file share."""

from collections.abc import Container
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from game.rules.deals import FIRST_DEAL, LAST_DEAL

Count = Annotated[int, Meta(ge=0, le=10**15)]
DealNumber = Annotated[int, Meta(ge=FIRST_DEAL, le=LAST_DEAL)]
Initials = Annotated[str, Meta(min_length=1, max_length=3, pattern=r"\A[^\x00-\x1f]*\Z")]
Name = Annotated[str, Meta(min_length=1, max_length=255, pattern=r"\A[^\x00]*\Z")]

LIST_PLACES = 10
REMEMBERED_DEALS = 2000
_Item = TypeVar("_Item")


class Checked(Struct, forbid_unknown_fields=True):
    """A record of the save file. A misspelt key is noticed, rather than read as the default."""


def require_known(kind: str, value: object, known: Container[object]) -> None:
    if value not in known:
        raise ValueError(f"unknown {kind} {value!r}")


def append_bounded(items: list[_Item], item: _Item, limit: int) -> None:
    """Append, and forget the oldest beyond `limit`, so that the save file stays small."""
    items.append(item)
    del items[:-limit]


def remember_deal(deals: list[int], deal: int) -> None:
    if deal not in deals:
        append_bounded(deals, deal, REMEMBERED_DEALS)


def count_one(counts: dict[str, int], key: str) -> None:
    counts[key] = counts.get(key, 0) + 1
