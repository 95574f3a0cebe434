"""The ways to steer a pair: along the top and down, or down and then in under a ledge."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from ..pair import Pair
from ..rules import Action
from ..well import Well
from .bitboard import DOWN, FIELD, Sketch, cell_set

KEY_MS = 200  # a person's pace, from one key to the next

_SIDEWAYS = {Action.LEFT: -1, Action.RIGHT: 1}


class RouteStep(NamedTuple):
    """One key of a route."""

    action: Action
    row: int = 0  # the pair is first taken down to this row


Route = tuple[RouteStep, ...]


def routes(pair: Pair, well: Well) -> Iterator[tuple[Route, Pair]]:
    """Each route, with the pair as it is at the end, ready to drop. The plain ones come first."""
    found: dict[Pair, Route] = {pair: ()}
    queue = [pair]
    for here in queue:
        yield found[here], here
        for action in (Action.ROTATE, *_SIDEWAYS):
            there = _steered(here, action, well)
            if there and there not in found:
                found[there] = (*found[here], RouteStep(action))
                queue.append(there)

    sketch = Sketch.of(well.chips)
    for here, route in found.items():
        for step, there in _tucks(here, sketch):
            yield (*route, step), there


def follow(route: Route, pair: Pair, well: Well, rows_per_key: float = 0) -> Pair | None:
    """The pair at the end of the route, or None if it is stopped on the way.

    The pair falls by `rows_per_key` from one key to the next. To be safe, it is taken to leave
    its first row straight after the first key.
    """
    fallen = 0
    for keys, step in enumerate(route):
        due = ceil(keys * rows_per_key)
        rows = max(due - fallen, step.row - pair.y)
        if not all(pair.moved(well, 0, row + 1) for row in range(rows)):
            return None
        steered = _steered(pair._replace(y=pair.y + rows), step.action, well)
        if steered is None:
            return None
        pair, fallen = steered, due
    return pair


def _tucks(pair: Pair, sketch: Sketch) -> Iterator[tuple[RouteStep, Pair]]:
    """Each step aside, on the way straight down, that takes a chip in under another."""
    empty, covered = FIELD ^ sketch.filled, sketch.covered
    for action, dx in _SIDEWAYS.items():
        beside = pair._replace(x=pair.x + dx)
        if beside.x < 0:
            continue
        cells, side, row = cell_set(pair.chips), cell_set(beside.chips), pair.y
        while cells & empty == cells:
            if side & covered and side & empty == side:
                yield RouteStep(action, row), beside._replace(y=row)
            cells, side, row = cells << DOWN, side << DOWN, row + 1


def _steered(pair: Pair, action: Action, well: Well) -> Pair | None:
    return pair.turned(well) if action is Action.ROTATE else pair.moved(well, _SIDEWAYS[action], 0)
