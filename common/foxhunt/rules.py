"""The rules of Fox Hunt."""

from collections.abc import Iterable
from typing import NamedTuple

from ..dice import Dice
from .grid import CELLS, FOX_COUNTS as FOX_COUNTS, Cell, sight
from .scoring import MILESTONES, POINTS, Bonus, Lifetime

__all__ = ["Game", "Options"]


class Options(NamedTuple):
    """The six checkboxes, which are chosen before a game's first move."""

    lines: bool = True
    diagonals: bool = True
    erase_foxes: bool = True
    update_bearings: bool = True
    shade_level1: bool = True
    shade_level2: bool = False

    def in_force(self) -> "Options":
        """The options that apply. Turning off `erase_foxes` forces the others to fixed values."""
        if self.erase_foxes:
            return self
        return Options(erase_foxes=False, update_bearings=False, shade_level1=False)

    def sight(self, cell: Cell) -> frozenset[Cell]:
        return sight(cell, self.lines, self.diagonals)


class Move(NamedTuple):
    """A move that has been made, with the points that it earned under each scoring rule."""

    cell: Cell
    caught: bool
    bearing: int
    points: dict[Bonus, int]

    @property
    def milestones(self) -> set[Bonus]:
        """The lifetime bonuses that it earned. They cannot be worked out from the board."""
        return self.points.keys() & MILESTONES.keys()


class Reading(NamedTuple):
    """What a move showed the player."""

    cell: Cell
    caught: bool
    bearing: int


class View(NamedTuple):
    """What the player knows of a game. It does not say where the uncaught foxes are."""

    options: Options
    left: int
    readings: tuple[Reading, ...]


def deal(number: int, count: int) -> frozenset[Cell]:
    """Where `count` foxes hide in the game of this number."""
    return frozenset(Dice("foxes", number, count).shuffled(CELLS)[:count])


class Game:
    """One hunt. Cells are (x, y), from (0, 0) at the top left.

    `lifetime` holds the player's totals before the next move. Without it, there are no lifetime
    bonuses.
    """

    def __init__(
        self,
        foxes: Iterable[Cell],
        options: Options = Options(),
        lifetime: Lifetime | None = None,
    ) -> None:
        self.foxes = frozenset(foxes)
        if len(self.foxes) not in FOX_COUNTS or not self.foxes.issubset(CELLS):
            raise ValueError("a game needs 1 to 99 foxes, each on a cell of the 10×10 board")
        self.options = options
        self.lifetime = lifetime
        self.hidden = set(self.foxes)
        self.numbers: dict[Cell, int] = {}
        self.shaded: set[Cell] = set()
        self.history: list[Move] = []
        self.revealed = False
        self.moves = 0
        self.score = 0
        self._run = 0

    @property
    def left(self) -> int:
        return len(self.hidden)

    @property
    def won(self) -> bool:
        return not self.hidden

    @property
    def over(self) -> bool:
        return self.won or self.revealed

    def can_probe(self, cell: Cell) -> bool:
        """An open cell can be played again only when its number has gone stale."""
        return not self.over and self.numbers.get(cell) != self.bearing(cell)

    def probe(self, cell: Cell, milestones: Iterable[Bonus] = ()) -> Move | None:
        """Make a move, or return None where a click does nothing.

        `milestones` are lifetime bonuses known to fall on this move, as when it is replayed.
        """
        if cell not in CELLS:
            raise ValueError(f"{cell!r} is not a cell of the 10×10 board")
        if not self.can_probe(cell):
            return None
        self.options = self.options.in_force()
        self.moves += 1
        again = cell in self.numbers
        caught = cell in self.hidden
        self._run = self._run + 1 if caught else 0
        self.hidden.discard(cell)
        self.shaded.discard(cell)

        cleared = self._update_bearings(cell) if caught else set()
        self.numbers[cell] = self.bearing(cell)
        if self.options.shade_level1:
            cleared |= self._cleared_by(cell)
        shaded = set() if self.won else cleared - self.shaded - self.numbers.keys()
        self.shaded |= shaded

        times = self._earned(cell, caught, again, len(shaded))
        times |= dict.fromkeys(sorted({*milestones, *self._count(caught)}), 1)
        points = {bonus: POINTS[bonus] * n for bonus, n in times.items() if n}
        self.score += sum(points.values())
        self.history.append(Move(cell, caught, self.numbers[cell], points))
        return self.history[-1]

    def reveal(self) -> None:
        """Give up and show every fox. A game that has ended stays as it is."""
        if not self.over:
            self.revealed = True
            self.moves = self.score = 0

    def view(self) -> View:
        readings = tuple(Reading(move.cell, move.caught, move.bearing) for move in self.history)
        return View(self.options.in_force(), self.left, readings)

    def bearing(self, cell: Cell) -> int:
        """The number that a move on this cell would read now."""
        counted = self.hidden if self.options.erase_foxes else self.foxes
        return len(self.options.in_force().sight(cell) & counted)

    def _update_bearings(self, fox: Cell) -> set[Cell]:
        """Lower the numbers that saw this fox. Returns the cells that level 2 then shades."""
        cleared: set[Cell] = set()
        if self.options.update_bearings:
            for older in self.numbers:
                saw = fox in self.options.sight(older)
                self.numbers[older] -= saw
                if self.options.shade_level2 and (saw or self.numbers[older] > 0):
                    cleared |= self._cleared_by(older)
        return cleared

    def _cleared_by(self, cell: Cell) -> set[Cell]:
        """The cells that this cell's number alone proves empty."""
        if self.numbers[cell] == 0:
            return set(self.options.sight(cell))
        if self.numbers[cell] == self.left:
            return set(CELLS) - self.options.sight(cell)
        return set()

    def _earned(self, cell: Cell, caught: bool, again: bool, shaded: int) -> dict[Bonus, int]:
        """How many times this move earns each bonus or penalty, apart from the lifetime ones."""
        options, first = self.options, self.moves == 1
        run = self._run if self._run >= 2 and len(self.foxes) < 20 else 0
        return {
            Bonus.START: first,
            Bonus.CATCH: caught,
            Bonus.MOVE: 1,
            Bonus.FIRST_MOVE_CATCH: first and caught and len(self.foxes) < 10,
            Bonus.ALL_IN_SIGHT: not again and self.left >= 5 and self.hidden <= options.sight(cell),
            Bonus.RUN: run,
            Bonus.RUN_FROM_START: run if run == self.moves else 0,
            Bonus.NO_LINES: not options.lines,
            Bonus.NO_DIAGONALS: not options.diagonals,
            Bonus.RESCAN: again or (caught and options.update_bearings),
            Bonus.NOT_ERASED: caught and not options.erase_foxes,
            Bonus.SHADED_CELL: shaded,
            Bonus.NO_HELP: self.won and not options.erase_foxes,
        }

    def _count(self, caught: bool) -> set[Bonus]:
        """Add this move to the lifetime counts. Returns the milestones that it reaches."""
        if self.lifetime is None:
            return set()
        more = Lifetime.of_move(caught, first=self.moves == 1)
        reached = self.lifetime.milestones(more)
        self.lifetime = self.lifetime.plus(more)
        return reached


def catches_in_a_row(game: Game) -> int:
    """How many of the latest moves have each caught a fox."""
    return game._run


def replayed(
    foxes: Iterable[Cell], options: Options, moves: Iterable[tuple[Cell, Iterable[Bonus]]]
) -> Game:
    """The game that these moves make. Each is a cell and the lifetime bonuses that it earned.

    Raises ValueError for a move that cannot be made.
    """
    game = Game(foxes, options)
    for cell, milestones in moves:
        if not game.probe(cell, milestones):
            raise ValueError(f"{cell!r} cannot be played after {game.moves} moves")
    return game


def rewound(game: Game, moves: int) -> Game:
    """A copy of the game as it was after that many moves."""
    played = ((move.cell, move.milestones) for move in game.history[:moves])
    return replayed(game.foxes, game.options, played)
