"""The cells that a drag passes. Places are in cells from the board's top left corner."""

from math import ceil, dist, floor

from ..grid import Cell

Place = tuple[float, float]

_SLIP = 0.3  # a click may wander this far, even over a cell's edge
# A drag enters a cell only this near its middle, measured across plus down. A diagonal drag
# thus misses the cells whose corners it cuts.
_REACH = 0.62
_STEP = 0.1


class Stroke:
    """One press of the right button. It is a click until it has gone into another cell."""

    def __init__(self, start: Place, size: int) -> None:
        self._size = size
        self.origin = cell_at(start, size)
        self.cells: list[Cell] = []
        self._start = self._last = start

    def reach(self, place: Place) -> list[Cell]:
        """The new cells on the way here, however far the pointer has jumped."""
        if not self.cells and dist(place, self._start) < _SLIP:
            return []
        (x, y), (end_x, end_y), known = self._last, place, len(self.cells)
        steps, self._last = ceil(dist(self._last, place) / _STEP), place
        for step in range(1, steps + 1):
            here = x + (end_x - x) * step / steps, y + (end_y - y) * step / steps
            cell = cell_at(here, self._size)
            inside = sum(abs(n % 1 - 0.5) for n in here) <= _REACH
            if cell and inside and cell != self.origin and cell not in self.cells:
                self.cells += [self.origin, cell] if self.origin and not self.cells else [cell]
        return self.cells[known:]


def cell_at(place: Place, size: int) -> Cell | None:
    x, y = map(floor, place)
    return (x, y) if 0 <= x < size and 0 <= y < size else None
