"""The hunts of one window, and all that they leave in records.dat and settings.ini."""

from ...dice import any_game_number
from ...storage.ranking import today
from ...storage.saved_game import SavedGame
from ...storage.store import Store
from ..grid import Cell
from ..rules import Move, Options
from ..scoring import Bonus, Lifetime
from ..settings import FOXES, OPTIONS
from .keeper_saved import Keeper
from .records_saved import Record, table
from .saved import Hunt
from .statistics_saved import Tally, add_to_lifetime, change_tally, lifetime


class Session(Keeper):
    """The keeper of the classic hunts, and of the records, counts and settings that they change.

    `hunt` is on the board, and `own` is the one that is saved. They differ while a chosen game
    is played, and from a new deal over an unfinished hunt until that deal's first move.
    """

    def __init__(self, store: Store) -> None:
        self.settings = store.settings  # the first deal needs them
        self._saved = SavedGame(store, "FGAM")
        self.own = self._saved.load(Hunt.from_bytes) or self._new_hunt()
        super().__init__(store, self.own)
        self._counts_at_deal = self.own.foxes, self.settings[FOXES]
        self._won_nameless = False
        self._interrupted: Hunt | None = None  # a chosen game that a new deal took off the board
        # The checkboxes since a game without erasing forced them. The settings keep the
        # player's own choices meanwhile.
        self._forced: Options | None = None
        launch = Lifetime(launches=1)
        self._owed: set[Bonus] = lifetime(self.records).milestones(launch)
        add_to_lifetime(self.records, launch)
        self.hunt.set_up(self.settings[FOXES], self.options)

    @property
    def locked(self) -> bool:
        return self.hunt.locked

    @property
    def foxes(self) -> int:
        """The count that the panel shows: the game's, or after its end the next one's."""
        return self.settings[FOXES] if self.hunt.game.over else self.hunt.foxes

    @property
    def options(self) -> Options:
        """What the checkboxes show."""
        if self.hunt.locked:
            return self.hunt.game.options
        chosen = self._chosen_options()
        return chosen if chosen.erase_foxes else self._forced or chosen

    @property
    def wants_name(self) -> bool:
        """Whether the hunt just won is in its table with no name."""
        return bool(self.record and not self.record.name and self.place)

    @property
    def set_aside(self) -> bool:
        """Whether an unfinished game waits behind the one on the board."""
        return bool(self._interrupted) or (self.hunt is not self.own and self.own.unfinished)

    def set_up(self, foxes: int, options: Options) -> None:
        """Only what differs from the panel is the player's choice, and is remembered."""
        dealt, remembered = self._counts_at_deal
        if foxes != self.foxes:
            # Going back to a chosen game's own count, as after a typing slip, is not remembered.
            back = self.hunt.chosen and not self.hunt.game.over and foxes == dealt
            self.settings[FOXES] = remembered if back else foxes
        for setting, on, shown in zip(OPTIONS, options, self.options, strict=True):
            if on != shown:
                self.settings[setting] = on
        self._forced = options if self._forced and not options.erase_foxes else None
        self.hunt.set_up(foxes, self.options)
        self.save()

    def set_name(self, name: str) -> None:
        super().set_name(name)
        if self.record and self._won_nameless:
            old, self.record = self.record, self.record._replace(name=name.strip())
            table(self.records, self.hunt.foxes).correct(old, self.record)

    def deal(self) -> None:
        """An unfinished game waits until the new one's first move, in case this was a slip."""
        if self.hunt.chosen and self.hunt.unfinished:
            self._interrupted = self.hunt
        self._begin(self._new_hunt())
        if not self.own.unfinished:
            self.own = self.hunt
        self.save()

    def choose(self, number: int, foxes: int) -> None:
        self._interrupted = None
        self._begin(Hunt(number, foxes, self._chosen_options(), chosen=True))

    def go_back(self) -> None:
        hunt, self._interrupted = self._interrupted or self.own, None
        self._begin(hunt)
        hunt.set_up(hunt.foxes if hunt.chosen else self.settings[FOXES], self.options)

    def probe(self, cell: Cell) -> Move | None:
        hunt, game = self.hunt, self.hunt.game
        game.lifetime = None if hunt.practice else lifetime(self.records)
        move = hunt.probe(cell, () if hunt.practice else self._owed)
        if move:
            self._interrupted = None
            if not hunt.chosen:
                self.own = hunt
            if not game.options.erase_foxes:
                self._forced = game.options
            if not hunt.practice:
                self._count(move)
            self.save()
        return move

    def assist(self) -> None:
        """The hunt is practice from now on, after a restart too, and leaves the statistics."""
        if self.hunt.game.history and not self.hunt.practice:
            change_tally(self.records, self.hunt.foxes, Tally.withdrawn)
        super().assist()

    def save(self) -> None:
        if self.hunt is self.own:
            self._saved.save(self.own.to_bytes() if self.own.unfinished else b"")

    def _chosen_options(self) -> Options:
        return Options(*(self.settings[option] for option in OPTIONS))

    def _new_hunt(self) -> Hunt:
        return Hunt(any_game_number(), self.settings[FOXES], self._chosen_options())

    def _begin(self, hunt: Hunt) -> None:
        self.hunt = hunt
        self.record = None
        self._counts_at_deal = hunt.foxes, self.settings[FOXES]

    def _count(self, move: Move) -> None:
        game, foxes = self.hunt.game, self.hunt.foxes
        self._owed = set()
        add_to_lifetime(self.records, Lifetime.of_move(move.caught, first=game.moves == 1))
        if game.moves == 1:
            change_tally(self.records, foxes, Tally.begun)
        if game.won:
            name, moves = self.name.strip(), game.moves
            self.record = Record(name, moves, game.score, game.options, today(), self.hunt.number)
            self._won_nameless = not name
            table(self.records, foxes).enter(self.record)
            change_tally(self.records, foxes, lambda tally: tally.won(moves))
