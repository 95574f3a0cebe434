"""A game together with its number and the player's marks, and its form in records.dat."""

from collections.abc import Iterable, Mapping
from enum import IntEnum

from ...dice import GAME_NUMBERS
from ...storage.packing import Reader, pack, pack_text, require
from ..grid import CELLS, Cell
from ..rules import FOX_COUNTS, Game, Move, Options, deal, replayed, rewound
from ..scoring import MILESTONES, Bonus
from .records_saved import options_from_bits, options_to_bits


class Mark(IntEnum):
    """The player's own note on an unopened cell."""

    NONE = 0
    NO_FOX = 1
    MAYBE = 2


class Hunt:
    """One attempt at a board: the game, its number, the marks and whether it is practice.

    A `chosen` one was asked for by number or by date. A `fixed` one keeps its count and options
    from the start.
    """

    def __init__(self, number: int, foxes: int, options: Options, chosen: bool = False) -> None:
        self.number = number
        self.game = Game(deal(number, foxes), options)
        self.chosen = chosen
        self.fixed = False
        self.assisted = False
        self.marks: dict[Cell, Mark] = {}
        self.rival = ""  # The code of a friend's result.

    @property
    def foxes(self) -> int:
        return len(self.game.foxes)

    @property
    def practice(self) -> bool:
        return self.chosen or self.assisted

    def has_options(self, options: Options) -> bool:
        """Whether it is played by these options. Checkboxes that have no effect may differ."""
        return self.game.options.in_force() == options.in_force()

    @property
    def unfinished(self) -> bool:
        return bool(self.game.history or self.marks or self.rival) and not self.game.over

    @property
    def locked(self) -> bool:
        """Whether it is too late to change the fox count and the options."""
        return (self.fixed or bool(self.game.history)) and not self.game.over

    def set_up(self, foxes: int, options: Options) -> None:
        """Before the first move the same number is dealt again; later this does nothing."""
        if not self.locked and not self.game.over:
            self.game = Game(deal(self.number, foxes), options)

    def ruled_out(self, cell: Cell) -> bool:
        """Whether the player's own "no fox" mark forbids a move on this cell."""
        return self.marks.get(cell) is Mark.NO_FOX and not self.game.over

    def probe(self, cell: Cell, milestones: Iterable[Bonus] = ()) -> Move | None:
        """Make a move, unless the rules or the player's own mark forbid it."""
        move = None if self.ruled_out(cell) else self.game.probe(cell, milestones)
        if move:
            self.marks.pop(cell, None)
        return move

    def put_marks(self, marks: Mapping[Cell, Mark]) -> None:
        """Only the unopened cells of a game in play take a mark."""
        for cell, mark in marks.items():
            if cell not in self.game.numbers and not self.game.over:
                self.marks.pop(cell, None)
                if mark:
                    self.marks[cell] = mark

    def take_back(self) -> None:
        """Undo the last move."""
        self.game = rewound(self.game, self.game.moves - 1)

    def to_bytes(self) -> bytes:
        """Only the moves are kept. Replaying them gives everything else, and checks them."""
        game = self.game
        head = pack("IBB?", self.number, self.foxes, options_to_bits(game.options), self.assisted)
        marks = bytes(self.marks.get(cell, Mark.NONE) for cell in CELLS)
        moves = bytearray(pack("H", len(game.history)))
        for move in game.history:
            paid = sum(1 << bit for bit, bonus in enumerate(MILESTONES) if bonus in move.points)
            moves += bytes([CELLS.index(move.cell), paid])
        return head + marks + moves + (pack_text(self.rival) if self.rival else b"")

    @classmethod
    def from_bytes(cls, data: bytes) -> "Hunt":
        """Raises ValueError unless all of it is an unfinished game."""
        reader = Reader(data)
        number, foxes, options, assisted, marks = reader.take("IBB?100s")
        require(number in GAME_NUMBERS and foxes in FOX_COUNTS)
        hunt = cls(number, foxes, options_from_bits(options))
        hunt.assisted = assisted
        hunt.marks = {cell: Mark(mark) for cell, mark in zip(CELLS, marks, strict=True) if mark}
        moves = []
        for index, paid in reader.take_list("H", "BB"):
            require(index < len(CELLS))
            milestones = [bonus for bit, bonus in enumerate(MILESTONES) if paid >> bit & 1]
            moves.append((CELLS[index], milestones))
        hunt.game = replayed(hunt.game.foxes, hunt.game.options, moves)
        hunt.rival = "" if reader.at_end else reader.take_text()
        require(hunt.unfinished and hunt.to_bytes() == data)
        return hunt
