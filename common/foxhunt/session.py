"""The hunts of one window, and all that they leave in records.dat and settings.ini."""

from ..dice import any_game_number
from ..ranking import Ranking, today
from ..saved_game import SavedGame
from ..settings import PLAYER
from ..storage.store import Store
from .grid import Cell
from .hunt import Hunt
from .records import Record, table
from .rules import Move, Options
from .scoring import Bonus, Lifetime
from .settings import FOXES, OPTIONS
from .statistics import Tally, add_to_lifetime, change_tally, lifetime

TODAYS_FOXES = 8


class Session:
    """`own` is the hunt that is saved. `hunt`, the one on the board, may be a chosen one."""

    def __init__(self, store: Store) -> None:
        self.records = store.records
        self._settings = store.settings
        self._saved = SavedGame(store, "FGAM")
        self.own = self.hunt = self._saved.load(Hunt.from_bytes) or self._new_hunt()
        self.record: Record | None = None  # of the hunt just won
        launch = Lifetime(launches=1)
        self._owed: set[Bonus] = lifetime(self.records).milestones(launch)
        add_to_lifetime(self.records, launch)
        self.hunt.set_up(self._settings[FOXES], self.options)

    @property
    def name(self) -> str:
        return self._settings[PLAYER]

    @property
    def foxes(self) -> int:
        """The count that the panel shows: the game's, or after its end the next one's."""
        return self._settings[FOXES] if self.hunt.game.over else self.hunt.foxes

    @property
    def options(self) -> Options:
        return self.hunt.game.options if self.hunt.locked else self._chosen_options()

    @property
    def table(self) -> Ranking[Record]:
        return table(self.records, self.foxes)

    @property
    def place(self) -> int | None:
        """Where the hunt just won stands in its table."""
        return table(self.records, self.hunt.foxes).place(self.record)

    @property
    def set_aside(self) -> bool:
        """Whether the player's own game waits behind a chosen one."""
        return self.hunt is not self.own and self.own.unfinished

    def set_up(self, foxes: int, options: Options) -> None:
        if foxes != self.foxes:  # a chosen game's own count is not remembered
            self._settings[FOXES] = foxes
        self._remember(options)
        self.hunt.set_up(foxes, options)
        self._save()

    def set_name(self, name: str) -> None:
        self._settings[PLAYER] = name
        if self.record:
            old, self.record = self.record, self.record._replace(name=name.strip())
            table(self.records, self.hunt.foxes).correct(old, self.record)

    def deal(self) -> None:
        self.own = self._begin(self._new_hunt())
        self._save()

    def choose(self, number: int, foxes: int) -> None:
        self._begin(Hunt(number, foxes, self._chosen_options(), chosen=True))

    def choose_today(self) -> None:
        self._begin(Hunt(today(), TODAYS_FOXES, Options(), chosen=True, fixed=True))

    def go_back(self) -> None:
        self._begin(self.own).set_up(self._settings[FOXES], self.options)

    def probe(self, cell: Cell) -> Move | None:
        hunt, game = self.hunt, self.hunt.game
        was_locked = hunt.locked
        game.lifetime = None if hunt.practice else lifetime(self.records)
        move = game.probe(cell, () if hunt.practice else self._owed)
        if move:
            hunt.marks.pop(cell, None)
            if not was_locked:
                self._remember(game.options)  # the first move may have forced them
            if not hunt.practice:
                self._count(move)
            self._save()
        return move

    def mark(self, cell: Cell) -> None:
        self.hunt.cycle_mark(cell)
        self._save()

    def reveal(self) -> None:
        self.hunt.game.reveal()
        self._save()

    def assist(self) -> None:
        """The hunt is practice from now on, after a restart too."""
        self.hunt.assisted = True
        self._save()

    def _chosen_options(self) -> Options:
        return Options(*(self._settings[option] for option in OPTIONS))

    def _remember(self, options: Options) -> None:
        for setting, on in zip(OPTIONS, options, strict=True):
            self._settings[setting] = on

    def _new_hunt(self) -> Hunt:
        return Hunt(any_game_number(), self._settings[FOXES], self._chosen_options())

    def _begin(self, hunt: Hunt) -> Hunt:
        self.hunt = hunt
        self.record = None
        return hunt

    def _count(self, move: Move) -> None:
        game, foxes = self.hunt.game, self.hunt.foxes
        self._owed = set()
        add_to_lifetime(self.records, Lifetime.of_move(move.caught, first=game.moves == 1))
        if game.moves == 1:
            change_tally(self.records, foxes, Tally.begun)
        if game.won:
            name, moves = self.name.strip(), game.moves
            self.record = Record(name, moves, game.score, game.options, today(), self.hunt.number)
            table(self.records, foxes).enter(self.record)
            change_tally(self.records, foxes, lambda tally: tally.won(moves))

    def _save(self) -> None:
        if self.hunt is self.own:
            self._saved.save(self.own.to_bytes() if self.own.unfinished else b"")
