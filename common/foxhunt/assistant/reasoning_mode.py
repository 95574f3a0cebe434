"""The tools for reasoning that hunts and puzzles share: marks, pins, crossing out and undo."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from ...audio.effect import Effect
from ...locale.message import Message
from ..board.cell_looks import Face, Faces, Pins, with_pins
from ..board.status_bars import Button
from ..grid import Cell, cell_name
from ..hunt.saved import Mark
from ..keys import Command
from ..mode import Commands, Host, Mode

_MOST_CHANGES = 1000


class Change(NamedTuple):
    """One step of undo. It is passed over while it is not `possible`."""

    undo: Callable[[], object]
    redo: Callable[[], object]
    possible: Callable[[], bool]


class ReasoningMode(Mode):
    """The base of a mode in which the player marks cells and pins numbers."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.pins = Pins()
        self._done: list[Change] = []
        self._undone: list[Change] = []
        self._stroke: dict[Cell, Mark] = {}  # the earlier marks of the cells of the latest drag

    # What each mode fills in.

    @property
    @abstractmethod
    def numbers(self) -> Collection[Cell]:
        """The cells that show a bearing. They can be pinned, and take no mark."""

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @abstractmethod
    def mark_at(self, cell: Cell) -> Mark: ...

    @abstractmethod
    def put_marks(self, marks: Mapping[Cell, Mark]) -> None:
        """Store these marks. `Mark.NONE` takes one off."""

    def next_mark(self, mark: Mark) -> Mark:
        """What a right click makes of a mark."""
        return Mark((mark + 1) % len(Mark))

    def known_empty(self) -> Collection[Cell]:
        """The cells that need no cross, since the board already shows them to be empty."""
        return ()

    # What the modes use.

    def change_marks(self, marks: Mapping[Cell, Mark]) -> None:
        """Put these marks as one step of undo, and redraw."""
        after = self._differing(marks)
        if after and not self.finished:
            self._remember_marks({cell: self.mark_at(cell) for cell in after}, after)
            self._put(after)
        self.host.say(None)

    def remember(self, change: Change) -> None:
        self._done.append(change)
        del self._done[:-_MOST_CHANGES]
        self._undone.clear()
        self._stroke = {}

    def clear_tools(self) -> None:
        """Forget the pins and the steps of undo, as another board comes on."""
        self.pins.clear()
        self._done, self._undone, self._stroke = [], [], {}

    def refuse(self, remark: Message) -> None:
        self.host.jukebox.effects.play(Effect.REFUSED)
        self.host.say(remark)

    def refuse_crossed(self, cell: Cell) -> None:
        """Explain why a move on a "no fox" mark was not made."""
        self.refuse(
            Message(
                "You marked {cell} “no fox”, so no move was made. "
                "Right-click it or press M to take the cross off.",
                cell=cell_name(cell),
            )
        )

    def pinned(self, faces: Mapping[Cell, Face]) -> Faces:
        return with_pins(faces, {} if self.finished else self.pins, self.sight)

    def tool_buttons(self) -> list[Button]:
        """A button that crosses out what the latest pin sees."""
        cell = next(reversed(self.pins), None)
        if not (cell and self._crossable(cell)):
            return []
        label = self.host.language("Cross out from {cell}", cell=cell_name(cell))
        return [(label, partial(self.cross_sight, cell))]

    # The player's actions.

    def commands(self) -> Commands:
        commands, cursor = super().commands(), self.host.screen.board.cursor
        if self.finished:
            return commands
        if any(change.possible() for change in self._done):
            commands[Command.UNDO] = self._undo
        if any(change.possible() for change in self._undone):
            commands[Command.REDO] = self._redo
        if self._crossable(cursor):
            commands[Command.CROSS_OUT] = partial(self.cross_sight, cursor)
        if self.pins:
            commands[Command.UNPIN] = self._unpin
        return commands

    def mark(self, cell: Cell) -> None:
        if cell not in self.numbers:
            self.change_marks({cell: self.next_mark(self.mark_at(cell))})
        elif not self.finished:
            self.pins.toggle(cell)
            self.host.jukebox.effects.play(Effect.MARK)
            self.host.say(None)

    def sweep(self, cell: Cell, first: bool) -> None:
        """A whole drag is one step of undo. It spares the flags, which cost more thought."""
        if first:
            self._stroke = {}
        if self.finished or not (crosses := self._crosses([cell])):
            return
        stroke = self._stroke | {cell: Mark.NONE}
        if self._stroke:
            self._done.pop()
        self._remember_marks(stroke, dict.fromkeys(stroke, Mark.NO_FOX))
        self._stroke = stroke
        self._put(crosses)
        self.host.say(None)

    def cross_sight(self, cell: Cell) -> None:
        if cell in self.numbers:
            self.change_marks(self._crossable(cell))
        elif not self.finished:
            self.refuse(Message("Choose a number, to cross out all that it sees."))

    def _crosses(self, cells: Iterable[Cell]) -> dict[Cell, Mark]:
        return self._differing({c: Mark.NO_FOX for c in cells if self.mark_at(c) is Mark.NONE})

    def _crossable(self, cell: Cell) -> dict[Cell, Mark]:
        if self.finished or cell not in self.numbers:
            return {}
        return self._crosses(sorted(self.sight(cell).difference(self.known_empty())))

    def _differing(self, marks: Mapping[Cell, Mark]) -> dict[Cell, Mark]:
        return {
            cell: mark
            for cell, mark in marks.items()
            if cell not in self.numbers and mark is not self.mark_at(cell)
        }

    def _remember_marks(self, before: dict[Cell, Mark], after: dict[Cell, Mark]) -> None:
        def possible() -> bool:
            return any(cell not in self.numbers for cell in after)

        self.remember(Change(partial(self._put, before), partial(self._put, after), possible))

    def _put(self, marks: Mapping[Cell, Mark]) -> None:
        self.host.jukebox.effects.play(Effect.MARK)
        self.put_marks(self._differing(marks))

    def _undo(self) -> None:
        self._carry(self._done, self._undone).undo()
        self.host.say(None)

    def _redo(self) -> None:
        self._carry(self._undone, self._done).redo()
        self.host.say(None)

    def _carry(self, source: list[Change], target: list[Change]) -> Change:
        """Move the latest change that is possible from one list to the other."""
        self._stroke = {}
        target.append(source.pop(max(n for n, change in enumerate(source) if change.possible())))
        return target[-1]

    def _unpin(self) -> None:
        self.pins.clear()
        self.host.say(None)
