"""Colours a shape into a small stage.

A field coloured at random is almost never a puzzle. So the colours, the pairs and the moves are
changed together, a little at a time, until the moves burn most of the shape. What they burn
becomes the targets, and a full search then shows whether the stage is any good.
"""

from collections.abc import Iterator
from itertools import count, islice
from math import exp
from random import Random
from typing import NamedTuple

from common.lines.bot.bitboard import DOWN, FLOOR, PLANE, RIGHT, Sketch, cell_set
from common.lines.levels import deal_pair
from common.lines.pair import Pair
from common.lines.stages.rules import MIN_RUN
from common.lines.well import COLOURS, HEIGHT, Cell, Chip, Well

from .search import Idea, Solution, landings, play, solutions

MOST_WAYS = 4
_STEPS = 2500
_HEAT = 9


class Found(NamedTuple):
    """A small stage whose par is proven, with every way to reach that par."""

    merit: float
    well: Well
    seed: int
    ways: list[Solution]


class _Try(NamedTuple):
    """Colours for the shape and for the pairs, and which landing each pair takes."""

    colours: tuple[int, ...]
    pairs: tuple[int, ...]  # two colours for each pair
    places: tuple[float, ...]  # from 0 to 1, across the landings


def designs(shape: str, par: int, idea: Idea, random: Random) -> Iterator[Found | None]:
    """One attempt after another, with None for each that fails. In `shape` a # is a chip."""
    rows = shape.split()
    cells = [
        (x, y)
        for y, row in enumerate(rows, HEIGHT - len(rows))
        for x, letter in enumerate(row)
        if letter == "#"
    ]
    designer = _Designer(cells, par, idea, random)
    while True:
        yield designer.attempt()


class _Designer:
    def __init__(self, cells: list[Cell], par: int, idea: Idea, random: Random) -> None:
        self._cells, self._par, self._idea, self._random = cells, par, idea, random
        self._bits = [cell_set([cell]) for cell in cells]
        self._shape = sum(self._bits)
        # The groups come in the order of the ideas, and a stage should not need a later one.
        self._too_early = sum(later for later in Idea if later > idea)
        self._places: dict[int, list[Pair]] = {}

    def attempt(self) -> Found | None:
        merit, best = self._anneal()
        if merit <= 0:
            return None
        well = self._well(best)
        pairs = self._pairs(best)
        field = Sketch.of(well.chips)
        if self._idea is Idea.FALL and not field.targets & ~((field.filled | FLOOR) >> DOWN):
            return None
        if next(solutions(field, pairs[:-1]), None):
            return None
        ways = list(islice(solutions(field, pairs), MOST_WAYS + 1))
        if not 0 < len(ways) <= MOST_WAYS or not all(way.ideas & self._idea for way in ways):
            return None
        return Found(merit - len(ways), well, _seed_of(pairs), ways)

    def _anneal(self) -> tuple[float, _Try]:
        random = self._random
        now = _Try(
            tuple(random.randrange(3) for _ in self._cells),
            tuple(random.randrange(3) for _ in range(2 * self._par)),
            tuple(random.random() for _ in range(self._par)),
        )
        best = merit, _ = self._merit(now), now
        steps = _STEPS * self._par
        for step in range(steps):
            changed = self._changed(self._changed(now) if random.random() < 0.5 else now)
            gain = self._merit(changed) - merit
            if gain >= 0 or random.random() < exp(gain / (_HEAT * (1.1 - step / steps))):
                now, merit = changed, merit + gain
                best = max(best, (merit, now))
        return best

    def _changed(self, now: _Try) -> _Try:
        random = self._random
        part = random.choices(_Try._fields, (len(self._cells), 2 * self._par, 4 * self._par))[0]
        values = list(getattr(now, part))
        value = random.random() if part == "places" else random.randrange(3)
        values[random.randrange(len(values))] = value
        return now._replace(**{part: tuple(values)})

    def _pairs(self, now: _Try) -> list[Pair]:
        chips = [Chip(COLOURS[colour]) for colour in now.pairs]
        return [Pair(*chips[n : n + 2]) for n in range(0, len(chips), 2)]  # type: ignore[arg-type]

    def _field(self, now: _Try, targets: int) -> Sketch:
        colours = sum(bit << PLANE * c for bit, c in zip(self._bits, now.colours, strict=True))
        return Sketch(colours, targets, self._shape)

    def _landed(self, field: Sketch, pair: Pair, place: float) -> Pair:
        if field.filled not in self._places:
            self._places[field.filled] = list(landings(field, Pair(Chip("r"), Chip("r"))))
        places = self._places[field.filled]
        return Pair(pair.first, pair.second, *places[int(place * len(places))][2:])

    def _merit(self, now: _Try) -> float:
        """A stage pleases if little is left, the end is its largest burn, and it looks orderly."""
        field = start = self._field(now, self._shape)
        if (settled := field.burn(MIN_RUN)[0]) != field:
            return -20 * (field.filled ^ settled.filled).bit_count()
        ideas = burnt = waves = 0
        for pair, place in zip(self._pairs(now), now.places, strict=True):
            before = field.filled.bit_count() + 2
            field, happened, waves = play(field, self._landed(field, pair, place))
            ideas, burnt = ideas | happened, before - field.filled.bit_count()
        colours, gone = start.colours, self._shape & ~field.targets
        alike = sum(
            (colours & colours >> step).bit_count()
            for step in (DOWN, RIGHT, RIGHT + DOWN, RIGHT - DOWN)
        )
        return (
            8 * (len(self._cells) - field.targets.bit_count())
            + 10 * (2 * self._par - (field.filled ^ field.targets).bit_count())
            + 20 * bool(ideas & self._idea)
            - 25 * (ideas & self._too_early).bit_count()
            + 6 * waves * (self._idea is Idea.CHAIN)
            + 0.7 * burnt
            + 0.3 * alike
            + 7 * sum(bool(colours >> PLANE * n & gone) for n in range(len(COLOURS)))
        )

    def _well(self, now: _Try) -> Well:
        """The field in which each chip that the moves burn is a target."""
        chips = {}
        for cell, bit, colour in zip(self._cells, self._bits, now.colours, strict=True):
            field = self._field(now, bit)
            for pair, place in zip(self._pairs(now), now.places, strict=True):
                field = play(field, self._landed(field, pair, place)).field
            chips[cell] = Chip(COLOURS[colour], target=not field.targets)
        return Well(chips)


def _seed_of(pairs: list[Pair]) -> int:
    """The lowest game number that begins with these pairs, either way round."""
    return next(
        seed
        for seed in count(1)
        if all({*deal_pair(seed, n)[:2]} == {*pair[:2]} for n, pair in enumerate(pairs))
    )
