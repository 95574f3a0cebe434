"""Estimated chances, for clues with too many layouts to count."""

from collections.abc import Generator

from .clues import Clue, members


def estimating(clues: list[Clue]) -> Generator[None, None, dict[int, float]]:
    """Each cell's chance, by its bit's position: never 0 or 1."""
    chance = {i: 0.5 for clue in clues for i in members(clue.cells)}
    for _ in range(10):
        yield
        for clue in clues:
            cells = members(clue.cells)
            scale = clue.foxes / sum(chance[i] for i in cells)
            chance |= {i: min(chance[i] * scale, 0.99) for i in cells}
    return chance
