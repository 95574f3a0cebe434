"""A Lines bot that sees only what a person sees, and uses the same keys."""

from collections.abc import Iterator
from typing import NamedTuple

from ...dice import Dice
from ..levels import row_ms as row_ms
from ..pair import Pair
from ..rules import Action, Game
from ..well import WIDTH, Well
from .bitboard import Sketch, cell_set
from .evaluation import CLEARED, LOST, work_left as work_left
from .steering import KEY_MS, Route, follow, routes
from .style import PLAIN, Style

__all__ = ["Bot"]

_Ways = dict[Sketch, list[Route]]  # each field that a pair can make, with the routes that make it


class _Plan(NamedTuple):
    """A way to steer the pair, and the field that it makes."""

    route: Route
    landed: Sketch  # the field with the pair in its place


class _Ratings:
    """A cache of the ratings of the fields that one pair can make."""

    def __init__(self, game: Game, style: Style, salt: int) -> None:
        self._min_run, self._next_pair = game.min_run, game.next_pair
        self._style, self._salt = style, salt
        self._now: dict[Sketch, int] = {}
        self._after_next: dict[Sketch, int] = {}

    def now(self, landed: Sketch) -> int:
        if landed not in self._now:
            rating = self._style.rate(landed, self._min_run)
            self._now[landed] = (
                rating if rating in (CLEARED, LOST) else rating + self._noise(landed)
            )
        return self._now[landed]

    def after_next(self, landed: Sketch) -> int:
        """The rating after the best straight drop of the next pair."""
        if landed not in self._after_next:
            style, min_run = self._style, self._min_run
            at_rest, bonus = style.burn(landed, min_run)
            best = min(style.rate(field, min_run) for field in _drops(at_rest, self._next_pair))
            self._after_next[landed] = best - bonus + self._noise(landed)
        return self._after_next[landed]

    def _noise(self, landed: Sketch) -> int:
        """Pseudo-random noise that depends only on the seed and the field, not on call order."""
        return landed.colours % self._salt % (self._style.noise + 1)


class Bot:
    """A computer player. It chooses a place for each pair and steers it there key by key.

    It may be called at any pace and with any game: it keeps its plan only while the plan still
    leads to the same place in the same field. It plans for `key_ms` between keys. Bots of one style
    with different values of `seed` add different noise to their ratings.
    """

    def __init__(self, style: Style = PLAIN, key_ms: int = KEY_MS, seed: int = 0) -> None:
        self._style, self._key_ms = style, key_ms
        self._salt = 10**8 + 2 * Dice("whim", seed).below(10**8) + 1
        self._plan: _Plan | None = None
        self._planned_for: object = None
        self._precomputed: tuple[object, _Ratings] | None = None

    def ponder(self, game: Game) -> Iterator[None]:
        """Rate the pair's possible places in advance, in slices that each take part of a frame.

        This only makes `next_action` quicker: its answer is the same either way.
        """
        if pair := game.pair:
            game, ratings = game.copy(), _Ratings(game, self._style, self._salt)
            sketch = Sketch.of(game.well.chips)
            self._precomputed = (sketch, game.next_pair, game.min_run, game.level), ratings
            ways = _ways(pair, game.well, sketch)
            yield
            plans = self._shortlist(game, pair, sketch, ways, ratings)
            for plan in plans if len(plans) > 1 else ():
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
            precomputed_for, ratings = self._precomputed or (None, None)
            if ratings is None or precomputed_for != view:
                ratings = _Ratings(game, self._style, self._salt)
            plan = self._choose(game, pair, sketch, ratings)
        self._plan, self._planned_for = plan, view

        if not plan.route:
            self._plan = None
            return Action.DROP
        if pair.y < plan.route[0].row:
            return Action.DOWN
        self._plan = plan._replace(route=plan.route[1:])
        return plan.route[0].action

    def best_place(self, game: Game) -> Pair | None:
        """Where the bot would land the pair in play, or None while there is none."""
        if game.pair is None:
            return None
        ratings = _Ratings(game, self._style, self._salt)
        route = self._choose(game, game.pair, Sketch.of(game.well.chips), ratings).route
        end = follow(route, game.pair, game.well)
        return end.dropped(game.well) if end else None

    def _choose(self, game: Game, pair: Pair, sketch: Sketch, ratings: _Ratings) -> _Plan:
        plans = self._shortlist(game, pair, sketch, _ways(pair, game.well, sketch), ratings)
        if len(plans) == 1:
            return plans[0]
        return min(plans, key=lambda plan: ratings.after_next(plan.landed))

    def _shortlist(
        self, game: Game, pair: Pair, sketch: Sketch, ways: _Ways, ratings: _Ratings
    ) -> list[_Plan]:
        """The best plans that can be steered in time. If they all lose, the best one regardless."""
        well, ranked = game.well, sorted(ways, key=ratings.now)
        rows_per_key = self._key_ms / game.row_ms if game.pair_falls else 0
        shortlist: list[_Plan] = []
        for landed in ranked:
            if ratings.now(landed) == LOST or len(shortlist) == self._style.shortlist:
                break
            plans = (_Plan(route, landed) for route in ways[landed])
            in_time = (plan for plan in plans if _works(plan, pair, well, sketch, rows_per_key))
            if plan := next(in_time, None):
                if ratings.now(landed) == CLEARED:
                    return [plan]
                shortlist.append(plan)
        return shortlist or [_Plan(ways[ranked[0]][0], ranked[0])]


def best_place(game: Game) -> Pair | None:
    """Where the bot would land the pair in play, or None while there is none."""
    return Bot().best_place(game)


def _works(plan: _Plan, pair: Pair, well: Well, sketch: Sketch, rows_per_key: float = 0) -> bool:
    """Whether the plan's route, taken from where the pair is now, still gives the planned field."""
    end = follow(plan.route, pair, well, rows_per_key)
    return end is not None and sketch.with_pair(end.chips) == plan.landed


def _ways(pair: Pair, well: Well, sketch: Sketch) -> _Ways:
    ways: _Ways = {}
    for route, end in routes(pair, well):
        ways.setdefault(sketch.with_pair(end.chips), []).append(route)
    return ways


def _drops(sketch: Sketch, pair: Pair) -> list[Sketch]:
    """The field after each straight drop of a pair."""
    drops = (
        Pair(first, second, x, 0, standing).chips
        for first, second in {(pair.first, pair.second), (pair.second, pair.first)}
        for standing in (False, True)
        for x in range(WIDTH if standing else WIDTH - 1)
    )
    return [sketch.with_pair(chips) for chips in drops if not cell_set(chips) & sketch.filled]
