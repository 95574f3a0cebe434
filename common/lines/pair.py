"""The falling pair, and where each key takes it."""

from typing import NamedTuple

from .well import Cell, Chip, Well


class Pair(NamedTuple):
    """Two chips that fall together. `first` is the left or the upper one, and lies in (x, y).

    The defaults are the place where a new pair appears.
    """

    first: Chip
    second: Chip
    x: int = 3
    y: int = 0
    standing: bool = False

    @property
    def chips(self) -> dict[Cell, Chip]:
        other = (self.x, self.y + 1) if self.standing else (self.x + 1, self.y)
        return {(self.x, self.y): self.first, other: self.second}

    def moved(self, well: Well, dx: int, dy: int) -> "Pair | None":
        """The pair one step on, or None if there is no room."""
        x, y = self.x + dx, self.y + dy
        if well.has_room(((x, y), (x, y + 1) if self.standing else (x + 1, y))):
            return Pair(self.first, self.second, x, y, self.standing)
        return None

    def turned(self, well: Well, back: bool = False) -> "Pair | None":
        """The pair turned clockwise, or else `back`. None if there is no room."""
        first, second = (self.second, self.first) if back else (self.first, self.second)
        if not self.standing:
            return _first_with_room(well, Pair(first, second, self.x, max(self.y - 1, 0), True))
        lying = Pair(second, first, self.x, self.y + 1)
        return _first_with_room(well, lying, lying._replace(x=self.x - 1))

    def dropped(self, well: Well) -> "Pair":
        """The pair where it would land."""
        pair = self
        while lower := pair.moved(well, 0, 1):
            pair = lower
        return pair


def _first_with_room(well: Well, *places: Pair) -> Pair | None:
    return next((pair for pair in places if well.has_room(pair.chips)), None)
