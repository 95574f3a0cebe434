"""Seeded random numbers, which are the same on every system and Python version."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")

GAME_NUMBERS = range(1, 1_000_000_000)


class Dice:
    """A random generator. The same seed always gives the same sequence.

    Python guarantees this only for seeding and `random()`, so no other method of Random is used.
    """

    def __init__(self, *seed: str | int) -> None:
        self._random = Random(" ".join(map(str, seed))).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _thing: self._random())


def any_game_number() -> int:
    return Random().choice(GAME_NUMBERS)
