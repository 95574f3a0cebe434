"""The duels of one window, and all that they leave in records.dat and settings.ini."""

from ...dice import GAME_NUMBERS, any_game_number
from ...settings import PLAYER
from ...storage.packing import Reader, pack, require
from ...storage.saved_game import SavedGame
from ...storage.store import Store
from ..grid import CELLS, Cell
from ..names_saved import remember_name
from ..rules import Move
from ..settings import OPPONENT, SECOND_PLAYER
from ..standings_saved import DUELS, Credit, Pair
from .rules import STRENGTHS, Duel

DUEL_TAG = "FDGM"
PERSON = 0  # As an opponent. Any other is the computer's strength.
_NAMES = PLAYER, SECOND_PLAYER
_MOST_WINS = 2**16 - 1


class Match:
    """A run of duels against one opponent. The unfinished one is saved, with the tally."""

    def __init__(self, store: Store) -> None:
        self.records = store.records
        self._settings = store.settings
        self._saved = SavedGame(store, DUEL_TAG)
        self._credit: Credit | None = None
        fresh = self._settings[OPPONENT], Duel(any_game_number())
        self.opponent, self.duel = self._saved.load(unpack_duel) or fresh

    @property
    def under_way(self) -> bool:
        return bool(self.duel.game.history) and self.duel.winner is None

    @property
    def computer_is_to_move(self) -> bool:
        return self.opponent != PERSON and self.duel.turn == 1 and self.duel.winner is None

    def name(self, player: int) -> str:
        return self._settings[_NAMES[player]]

    def set_name(self, player: int, name: str) -> None:
        self._settings[_NAMES[player]] = name
        if self._credit and player == 0:
            self._credit.rename(name)

    def set_opponent(self, opponent: int) -> None:
        """A new opponent begins a new match."""
        self.opponent = self._settings[OPPONENT] = opponent
        self._begin(Duel(any_game_number()))

    def deal(self) -> None:
        """A game that was given up counts for nobody, and does not pass the first turn on."""
        duel, number = self.duel, any_game_number()
        given_up = duel.winner is None
        self._begin(Duel(number, duel.first, duel.wins) if given_up else duel.next_game(number))

    def play(self, cell: Cell) -> Move | None:
        duel, player, by_person = self.duel, self.duel.turn, not self.computer_is_to_move
        if not (move := duel.play(cell)):
            return None
        if by_person:
            remember_name(self.records, self.name(player))
        if duel.winner is not None:
            self._end(duel.winner)
        self._save()
        return move

    def _end(self, winner: int) -> None:
        def add(figures: Pair) -> Pair:
            return figures[0] + (winner == 0), figures[1] + (winner == 1)

        if not self.duel.game.over:
            self.duel.game.reveal()
        if self.opponent != PERSON:
            level = STRENGTHS.index(self.opponent)
            self._credit = Credit(self.records, DUELS, self.name(0), level, add)

    def _begin(self, duel: Duel) -> None:
        self.duel, self._credit = duel, None
        self._save()

    def _save(self) -> None:
        self._saved.save(pack_duel(self.opponent, self.duel) if self.under_way else b"")


def pack_duel(opponent: int, duel: Duel) -> bytes:
    cells = bytes(CELLS.index(move.cell) for move in duel.game.history)
    wins = (min(n, _MOST_WINS) for n in duel.wins_before)
    return pack("IBBHHH", duel.number, opponent, duel.first, *wins, len(cells)) + cells


def unpack_duel(data: bytes) -> tuple[int, Duel]:
    """The opponent and the game. Raises ValueError unless all of it is an unfinished duel."""
    reader = Reader(data)
    number, opponent, first, wins, losses = reader.take("IBBHH")
    require(number in GAME_NUMBERS and opponent in (PERSON, *STRENGTHS) and first in (0, 1))
    duel = Duel(number, first, (wins, losses))
    for (index,) in reader.take_list("H", "B"):
        require(index < len(CELLS) and duel.play(CELLS[index]))
    require(reader.at_end and duel.winner is None)
    return opponent, duel
