"""Where the trail's stops lie on its map. The map is painted along the same points."""

from math import sin

from .chapters import CHAPTER_LENGTH, TRAIL_LENGTH

SIDE = 336  # The width and height of the map at 100%.

Point = tuple[float, float]

_PHASES = (2.4, 0.6, 5.0, 2.9, 0.9, 4.4)  # They give each chapter's stretch bends of its own.
_BOTTOM, _ROW = 310, 50


def _stop(chapter: int, step: int) -> Point:
    """The chapters wind from the bottom of the map to the top, to the right and back in turn."""
    x = 36 + 29.3 * (CHAPTER_LENGTH - 1 - step if chapter % 2 else step)
    bend = 7 * sin(x / 31 + _PHASES[chapter])
    if step in (0, CHAPTER_LENGTH - 1):  # The ends lean into the turns.
        bend = bend / 3 + (-6 if step else 6)
    return x, _BOTTOM - _ROW * chapter + bend


STOPS = tuple(_stop(*divmod(n, CHAPTER_LENGTH)) for n in range(TRAIL_LENGTH))


def sign_place(chapter: int) -> Point:
    """The middle of a chapter's sign, which stands above its first stops."""
    first = STOPS[chapter * CHAPTER_LENGTH :][:4]
    shift = -6 if chapter % 2 else 6 if chapter else 24  # The first one keeps clear of the hut.
    return first[1][0] + shift, min(y for _, y in first) - 19
