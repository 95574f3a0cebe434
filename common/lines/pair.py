"""The falling pair, and where each key takes it."""

from typing import NamedTuple

from .well import Cell, Chip, Well


class Pair(NamedTuple):
    """`first` is the left or the upper chip, and lies in (x, y). A pair appears at the defaults."""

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
        return _first_with_room(well, self._replace(x=self.x + dx, y=self.y + dy))

    def turned(self, well: Well) -> "Pair | None":
        """The pair turned clockwise, or None if there is no room."""
        if not self.standing:
            return _first_with_room(well, self._replace(y=max(self.y - 1, 0), standing=True))
        lying = Pair(self.second, self.first, self.x, self.y + 1)
        return _first_with_room(well, lying, lying._replace(x=self.x - 1))

    def dropped(self, well: Well) -> "Pair":
        """The pair where it would land."""
        pair = self
        while lower := pair.moved(well, 0, 1):
            pair = lower
        return pair


def _first_with_room(well: Well, *places: Pair) -> Pair | None:
    return next((pair for pair in places if well.has_room(pair.chips)), None)
