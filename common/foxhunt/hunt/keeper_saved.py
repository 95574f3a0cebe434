"""The holder of a hunt, through which every change to that hunt goes."""

from collections.abc import Mapping

from ...settings import PLAYER
from ...storage.ranking import Ranking
from ...storage.store import Store
from ..grid import Cell
from ..rules import Move, Options, rewound
from .records_saved import Record, table
from .saved import Hunt, Mark


class Keeper:
    """The holder of one hunt with a fixed count and options. By itself it stores nothing.

    A kind of hunt that is saved, or that leaves a result, derives from it and overrides `save`.
    """

    def __init__(self, store: Store, hunt: Hunt) -> None:
        self.records = store.records
        self.settings = store.settings
        self.hunt = hunt
        self.record: Record | None = None  # of the hunt just won

    @property
    def name(self) -> str:
        return self.settings[PLAYER]

    @property
    def counts(self) -> bool:
        """Whether the result is at stake. Help and revealing then ask first, and moves stand."""
        return not self.hunt.practice

    @property
    def locked(self) -> bool:
        """Whether the panel's count and options are past changing."""
        return True

    @property
    def foxes(self) -> int:
        """The count that the panel shows."""
        return self.hunt.foxes

    @property
    def options(self) -> Options:
        """What the checkboxes show."""
        return self.hunt.game.options

    @property
    def table(self) -> Ranking[Record]:
        return table(self.records, self.foxes)

    @property
    def place(self) -> int | None:
        """Where the hunt just won stands in its table."""
        return table(self.records, self.hunt.foxes).place(self.record)

    @property
    def is_entered(self) -> bool:
        """Whether the hunt just won is one of the results that `best_before` is drawn from."""
        return self.record is not None

    @property
    def best_before(self) -> int | None:
        """This name's fewest moves in the table for the hunt's count, apart from this hunt."""
        name = self.record.name if self.record else self.name.strip()
        entries = enumerate(table(self.records, self.hunt.foxes).entries(), 1)
        place = self.place
        return next((old.moves for n, old in entries if old.name == name and n != place), None)

    def set_name(self, name: str) -> None:
        self.settings[PLAYER] = name

    def set_up(self, foxes: int, options: Options) -> None:
        """The player has changed the count or an option, which only an unlocked panel allows."""

    def probe(self, cell: Cell) -> Move | None:
        if move := self.hunt.probe(cell):
            self.save()
        return move

    def put_marks(self, marks: Mapping[Cell, Mark]) -> None:
        self.hunt.put_marks(marks)
        self.save()

    def take_back(self) -> None:
        """Undo the last move, which only a hunt that does not count may do. It is help."""
        self.hunt.assisted = True
        self.hunt.game = rewound(self.hunt.game, self.hunt.game.moves - 1)
        self.save()

    def reveal(self) -> None:
        self.hunt.game.reveal()
        self.save()

    def assist(self) -> None:
        """Radar or Hint is about to be used."""
        self.hunt.assisted = True
        self.save()

    def save(self) -> None:
        """Called after every change to the hunt, its last move included."""
