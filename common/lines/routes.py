"""The ways to steer a pair: along the top and down, or down and then in under a ledge."""

from collections.abc import Iterator
from typing import NamedTuple

from .pair import Pair
from .rules import Action
from .sketch import DOWN, FIELD, FLOOR, Sketch, cell_set
from .well import Well

KEY_MS = 200  # a person's pace, from one key to the next

_SIDEWAYS = {Action.LEFT: -1, Action.RIGHT: 1}


class Step(NamedTuple):
    action: Action
    row: int = 0  # the pair is first taken down to this row


Route = tuple[Step, ...]


def routes(pair: Pair, well: Well) -> Iterator[tuple[Route, Pair]]:
    """Each route, with the pair as it is at the end, ready to drop. The plain ones come first."""
    found: dict[Pair, Route] = {pair: ()}
    queue = [pair]
    for here in queue:
        yield found[here], here
        for action in (Action.ROTATE, *_SIDEWAYS):
            there = _steered(here, action, well)
            if there and there not in found:
                found[there] = (*found[here], Step(action))
                queue.append(there)

    sketch = Sketch.of(well.chips)
    solid = sketch.filled | FLOOR
    covered = FIELD ^ sketch.filled ^ sketch.sky
    for here, route in found.items():
        for action, dx in _SIDEWAYS.items():
            beside = here._replace(x=here.x + dx)
            if beside.x < 0:
                continue
            cells, side, row = cell_set(here.chips), cell_set(beside.chips), here.y
            while not cells & solid:
                if side & covered and side & FIELD & ~solid == side:
                    yield (*route, Step(action, row)), beside._replace(y=row)
                cells, side, row = cells << DOWN, side << DOWN, row + 1


def follow(route: Route, pair: Pair, well: Well, rows_per_key: float = 0) -> Pair | None:
    """The pair at the end of the route, or None if it is stopped on the way.

    Between keys it falls by `rows_per_key`, with the first row due at the worst moment.
    """
    due = 1 - rows_per_key
    here: Pair | None = pair
    for index, step in enumerate(route):
        if index:
            due += rows_per_key
        while here and ((index and due >= 1) or here.y < step.row):
            here, due = here.moved(well, 0, 1), max(due - 1, 0)
        here = here and _steered(here, step.action, well)
    return here


def _steered(pair: Pair, action: Action, well: Well) -> Pair | None:
    return pair.turned(well) if action is Action.ROTATE else pair.moved(well, _SIDEWAYS[action], 0)
