"""A player of Lines that sees what a person sees and uses the same keys."""

from collections.abc import Iterator
from typing import NamedTuple

from ..levels import row_ms as row_ms  # release 1.0 let programs import it from here
from ..pair import Pair
from ..rules import Action, Game
from ..well import WIDTH, Well
from .bitboard import Sketch, cell_set
from .evaluation import CLEARED, LOST, work_left
from .steering import KEY_MS, Route, follow, routes

__all__ = ["Bot"]

_SHORTLIST = 2  # how many of the best places are tried with the next pair too


class _Plan(NamedTuple):
    """A way to steer the pair, and the field that it makes."""

    route: Route
    landed: Sketch  # the field with the pair in its place


class _Ratings:
    """The work left in each field that has been weighed for one pair, so none is weighed twice."""

    def __init__(self, game: Game) -> None:
        self._min_run, self._next_pair = game.min_run, game.next_pair
        self._now: dict[Sketch, int] = {}
        self._after_next: dict[Sketch, int] = {}

    def now(self, landed: Sketch) -> int:
        if landed not in self._now:
            self._now[landed] = work_left(landed.after_waves(self._min_run), self._min_run)
        return self._now[landed]

    def after_next(self, landed: Sketch) -> int:
        if landed not in self._after_next:
            at_rest = landed.after_waves(self._min_run)
            self._after_next[landed] = _least_work(at_rest, self._next_pair, self._min_run)
        return self._after_next[landed]


class Bot:
    """A computer player. It chooses a place for each pair and steers it there key by key.

    It may be asked at any pace and about any game: it keeps to its plan only while the plan
    still leads to the same place in the same field.
    """

    def __init__(self) -> None:
        self._plan: _Plan | None = None
        self._planned_for: object = None
        self._pondered: tuple[object, _Ratings] | None = None

    def ponder(self, game: Game) -> Iterator[None]:
        """Weigh places for the pair ahead of time, in slices that each take part of a frame.

        This only makes `next_action` quicker: its answer is the same either way.
        """
        if pair := game.pair:
            game, ratings = game.copy(), _Ratings(game)
            sketch = Sketch.of(game.well.chips)
            self._pondered = (sketch, game.next_pair, game.min_run, game.level), ratings
            ways = _ways(pair, game.well, sketch)
            yield
            for plan in _shortlist(game, pair, sketch, ways, ratings):
                yield
                ratings.after_next(plan.landed)

    def next_action(self, game: Game) -> Action | None:
        """The key to press now, or None while no pair is in play. The game is left as it is."""
        pair, well, plan = game.pair, game.well, self._plan
        if pair is None:
            return None
        sketch = Sketch.of(well.chips)
        view = (sketch, game.next_pair, game.min_run, game.level)
        if not (plan and view == self._planned_for and _works(plan, pair, well, sketch)):
            pondered_for, ratings = self._pondered or (None, None)
            if ratings is None or pondered_for != view:
                ratings = _Ratings(game)
            plan = _choose(game, pair, sketch, ratings)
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
    route = _choose(game, game.pair, Sketch.of(game.well.chips), _Ratings(game)).route
    end = follow(route, game.pair, game.well)
    return end.dropped(game.well) if end else None


def _works(plan: _Plan, pair: Pair, well: Well, sketch: Sketch, rows_per_key: float = 0) -> bool:
    """Whether the plan's route, taken from where the pair is now, still gives the planned field."""
    end = follow(plan.route, pair, well, rows_per_key)
    return end is not None and sketch.with_pair(end.chips) == plan.landed


def _choose(game: Game, pair: Pair, sketch: Sketch, ratings: _Ratings) -> _Plan:
    plans = _shortlist(game, pair, sketch, _ways(pair, game.well, sketch), ratings)
    return min(plans, key=lambda plan: ratings.after_next(plan.landed)) if plans[1:] else plans[0]


def _ways(pair: Pair, well: Well, sketch: Sketch) -> dict[Sketch, list[Route]]:
    """Each field that the pair can make, with the routes that make it."""
    ways: dict[Sketch, list[Route]] = {}
    for route, end in routes(pair, well):
        ways.setdefault(sketch.with_pair(end.chips), []).append(route)
    return ways


def _shortlist(
    game: Game, pair: Pair, sketch: Sketch, ways: dict[Sketch, list[Route]], ratings: _Ratings
) -> list[_Plan]:
    """The best plans that a person has time for, or the best at any pace if all of those lose."""
    well, ranked = game.well, sorted(ways, key=ratings.now)
    rows_per_key = KEY_MS / game.row_ms if game.pair_falls else 0
    shortlist: list[_Plan] = []
    for landed in ranked:
        if ratings.now(landed) == LOST or len(shortlist) == _SHORTLIST:
            break
        plans = (_Plan(route, landed) for route in ways[landed])
        if plan := next((p for p in plans if _works(p, pair, well, sketch, rows_per_key)), None):
            if ratings.now(landed) == CLEARED:
                return [plan]
            shortlist.append(plan)
    return shortlist or [_Plan(ways[ranked[0]][0], ranked[0])]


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
