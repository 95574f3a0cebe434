"""A player of Lines that sees what a person sees and uses the same keys."""

from itertools import islice
from typing import NamedTuple

from .judge import CLEARED, LOST, work_left
from .levels import row_ms
from .pair import Pair
from .routes import KEY_MS, Route, follow, routes
from .rules import Action, Game
from .sketch import Sketch, cell_set
from .well import WIDTH, Well

__all__ = ["Bot"]

_SHORTLIST = 3  # how many of the best places are tried with the next pair too


class _Plan(NamedTuple):
    route: Route
    landed: Sketch  # the field with the pair in its place


class Bot:
    """Chooses a place for each pair and steers it there, one key at a time.

    It may be asked at any pace and about any game: it keeps to its plan only while the plan
    still leads to the same place in the same field.
    """

    def __init__(self) -> None:
        self._plan: _Plan | None = None
        self._planned_for: object = None

    def next_action(self, game: Game) -> Action | None:
        """The key to press now, or None while no pair is in play. The game is left as it is."""
        pair, well, plan = game.pair, game.well, self._plan
        if pair is None:
            return None
        sketch, next_pair = Sketch.of(well.chips), game.next_pair
        view = (sketch, next_pair, game.min_run, game.level)
        if not (plan and view == self._planned_for and _works(plan, pair, well, sketch)):
            rows_per_key = KEY_MS / row_ms(game.level, game.speed_growth)
            plan = _choose(pair, next_pair, well, game.min_run, rows_per_key)
        self._plan, self._planned_for = plan, view

        if not plan.route:
            self._plan = None
            return Action.DROP
        if pair.y < plan.route[0].row:
            return Action.DOWN
        self._plan = plan._replace(route=plan.route[1:])
        return plan.route[0].action


def _works(plan: _Plan, pair: Pair, well: Well, sketch: Sketch, rows_per_key: float = 0) -> bool:
    end = follow(plan.route, pair, well, rows_per_key)
    return end is not None and sketch.with_pair(end.chips) == plan.landed


def _choose(pair: Pair, next_pair: Pair, well: Well, min_run: int, rows_per_key: float) -> _Plan:
    """The best plan that a person would have time for. Dropping at once is always one."""
    sketch = Sketch.of(well.chips)
    ways: dict[Sketch, list[Route]] = {}
    for route, end in routes(pair, well):
        ways.setdefault(sketch.with_pair(end.chips), []).append(route)
    work = {landed: work_left(landed.after_waves(min_run), min_run) for landed in ways}

    def in_time(landed: Sketch) -> _Plan | None:
        plans = (_Plan(route, landed) for route in ways[landed])
        return next((p for p in plans if _works(p, pair, well, sketch, rows_per_key)), None)

    def outlook(plan: _Plan) -> int:
        now = work[plan.landed]
        if now in (CLEARED, LOST):
            return 2 * now
        return _least_work(plan.landed.after_waves(min_run), next_pair, min_run)

    plans = filter(None, map(in_time, sorted(work, key=work.__getitem__)))
    return min(islice(plans, _SHORTLIST), key=outlook)


def _least_work(sketch: Sketch, pair: Pair, min_run: int) -> int:
    """The work left after the best straight drop of a pair."""
    drops = (
        Pair(first, second, x, 0, standing).chips
        for first, second in {(pair.first, pair.second), (pair.second, pair.first)}
        for standing in (False, True)
        for x in range(WIDTH if standing else WIDTH - 1)
    )
    return min(
        work_left(sketch.with_pair(chips).after_waves(min_run), min_run)
        for chips in drops
        if not cell_set(chips) & sketch.filled
    )
