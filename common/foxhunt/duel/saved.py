"""A duel's form in records.dat."""

from typing import NamedTuple

from ...dice import GAME_NUMBERS
from ...players.player import Identity, read_identity
from ...storage.packing import Reader, pack, require
from ..grid import CELLS
from .rules import STRENGTHS, Duel

HUMAN = 0  # As an opponent. Any other number is the computer's strength.
_MOST_WINS = 2**16 - 1
_HEAD = "IBBHH"


class SavedDuel(NamedTuple):
    """An unfinished duel. `second` is the human opponent, whom release 1.1 did not save."""

    duel: Duel
    opponent: int
    second: Identity | None = None

    def to_bytes(self) -> bytes:
        duel = self.duel
        cells = bytes(CELLS.index(move.cell) for move in duel.game.history)
        wins = (min(n, _MOST_WINS) for n in duel.wins_before)
        head = pack(_HEAD + "H", duel.number, self.opponent, duel.first, *wins, len(cells))
        return head + cells + (self.second.to_bytes() if self.second else b"")

    @classmethod
    def from_bytes(cls, data: bytes) -> "SavedDuel":
        """Raises ValueError unless all of it is an unfinished duel."""
        reader = Reader(data)
        number, opponent, first, wins, losses = reader.take(_HEAD)
        require(number in GAME_NUMBERS and opponent in (HUMAN, *STRENGTHS) and first in (0, 1))
        duel = Duel(number, first, (wins, losses))
        for (index,) in reader.take_list("H", "B"):
            require(index < len(CELLS) and duel.play(CELLS[index]))
        tail = data[len(cls(duel, opponent).to_bytes()) :]
        second = read_identity(tail)
        require(duel.winner is None and (second or not tail))
        return cls(duel, opponent, second)
