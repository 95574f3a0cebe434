"""A player of Lines that sees what a person sees and uses the same keys."""

from typing import NamedTuple

from .judge import CLEARED, LOST, work_left
from .levels import row_ms
from .pair import Pair
from .routes import KEY_MS, Route, follow, routes
from .rules import Action, Game
from .sketch import Sketch, cell_set
from .well import WIDTH, Well

__all__ = ["Bot"]

_SHORTLIST = 2  # how many of the best places are tried with the next pair too


class _Plan(NamedTuple):
    route: Route
    landed: Sketch  # the field with the pair in its place


class Bot:
    """A computer player. It chooses a place for each pair and steers it there key by key.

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
        sketch = Sketch.of(well.chips)
        view = (sketch, game.next_pair, game.min_run, game.level)
        if not (plan and view == self._planned_for and _works(plan, pair, well, sketch)):
            plan = _choose(game, pair, sketch)
        self._plan, self._planned_for = plan, view

        if not plan.route:
            self._plan = None
            return Action.DROP
        if pair.y < plan.route[0].row:
            return Action.DOWN
        self._plan = plan._replace(route=plan.route[1:])
        return plan.route[0].action


def best_place(game: Game) -> Pair | None:
    """Where the bot would land the pair in play, or None while there is none."""
    if game.pair is None:
        return None
    route = _choose(game, game.pair, Sketch.of(game.well.chips)).route
    end = follow(route, game.pair, game.well)
    return end.dropped(game.well) if end else None


def _works(plan: _Plan, pair: Pair, well: Well, sketch: Sketch, rows_per_key: float = 0) -> bool:
    """Whether the plan's route, taken from where the pair is now, still gives the planned field."""
    end = follow(plan.route, pair, well, rows_per_key)
    return end is not None and sketch.with_pair(end.chips) == plan.landed


def _choose(game: Game, pair: Pair, sketch: Sketch) -> _Plan:
    """The best plan that a person has time for, or the best at any pace if all of those lose."""
    well, min_run = game.well, game.min_run
    ways: dict[Sketch, list[Route]] = {}
    for route, end in routes(pair, well):
        ways.setdefault(sketch.with_pair(end.chips), []).append(route)
    work = {landed: work_left(landed.after_waves(min_run), min_run) for landed in ways}
    ranked = sorted(work, key=work.__getitem__)

    rows_per_key = KEY_MS / row_ms(game.level, game.speed_growth)
    shortlist: list[_Plan] = []
    for landed in ranked:
        if work[landed] == LOST or len(shortlist) == _SHORTLIST:
            break
        plans = (_Plan(route, landed) for route in ways[landed])
        if plan := next((p for p in plans if _works(p, pair, well, sketch, rows_per_key)), None):
            if work[landed] == CLEARED:
                return plan
            shortlist.append(plan)

    next_pair = game.next_pair
    return min(
        shortlist,
        key=lambda plan: _least_work(plan.landed.after_waves(min_run), next_pair, min_run),
        default=_Plan(ways[ranked[0]][0], ranked[0]),
    )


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
