"""The tools for reasoning that hunts and puzzles share: marks, selection, crossing out and undo."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from ...audio.effect import Effect
from ...locale.message import Message
from ...ui.widgets.button_row import Button
from ...ui.widgets.message_pane import Page
from ..board.cell_looks import Face, Faces
from ..grid import Cell, cell_name
from ..hunt.saved import Mark
from ..keys import Command
from ..mode import Commands, Host, Mode
from .argument_view import Selection

_MOST_CHANGES = 1000


class Change(NamedTuple):
    """One step of undo. It is skipped while it is not `possible`."""

    undo: Callable[[], object]
    redo: Callable[[], object]
    possible: Callable[[], bool]


class ReasoningMode(Mode):
    """The base of a mode in which the player marks cells and selects numbers."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.selection = Selection()
        self._done: list[Change] = []
        self._undone: list[Change] = []
        self._stroke: dict[Cell, Mark] = {}  # The marks that the latest drag replaced.

    # What each mode fills in.

    @property
    @abstractmethod
    def numbers(self) -> Collection[Cell]:
        """The cells that show a number. They can be selected."""

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @abstractmethod
    def mark_at(self, cell: Cell) -> Mark: ...

    @abstractmethod
    def put_marks(self, marks: Mapping[Cell, Mark]) -> None:
        """Store these marks. `Mark.NONE` takes one off."""

    def takes_mark(self, cell: Cell) -> bool:
        return cell not in self.numbers

    def next_mark(self, mark: Mark) -> Mark:
        """The mark that a right click puts in place of this one."""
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
        """Forget the selection and the undo history, for a new board."""
        self.selection.clear()
        self._done, self._undone, self._stroke = [], [], {}

    def refuse(self, remark: Message) -> None:
        self.host.jukebox.effects.play(Effect.REFUSED)
        self.host.say(remark)

    def refuse_crossed(self, cell: Cell) -> None:
        """Explain why a move on a "no fox" mark was not made."""
        self.refuse(
            Message(
                "You marked {cell} “no fox”, so no move was made. "
                "Right-click it or press M to remove the cross.",
                cell=cell_name(cell),
            )
        )

    def with_selection(self, faces: Mapping[Cell, Face]) -> tuple[Faces, Page | None]:
        """The board with the selection's colours, and the page that counts its cells."""
        if self.finished or not self.selection:
            return dict(faces), None
        shown = self.selection.drawn_on(faces, self.sight)
        return shown, self.selection.page(self.host.language, shown)

    def tool_buttons(self) -> list[Button]:
        """A button that crosses out what the number selected last sees."""
        cell = next(reversed(self.selection), None)
        if not (cell and self._crossable(cell)):
            return []
        label = self.host.language("Cross out what {cell} sees", cell=cell_name(cell))
        return [(label, partial(self.cross_sight, cell))]

    # The player's actions.

    def commands(self) -> Commands:
        commands, cursor = super().commands(), self.host.cursor
        if self.finished:
            return commands
        if any(change.possible() for change in self._done):
            commands[Command.UNDO] = self._undo
        if any(change.possible() for change in self._undone):
            commands[Command.REDO] = self._redo
        if self._crossable(cursor):
            commands[Command.CROSS_OUT] = partial(self.cross_sight, cursor)
        if self.selection:
            commands[Command.DESELECT] = self._deselect
        return commands

    def mark(self, cell: Cell) -> None:
        if cell not in self.numbers:
            self.change_marks({cell: self.next_mark(self.mark_at(cell))})
        elif not self.finished:
            self.selection.toggle(cell)
            self.host.jukebox.effects.play(Effect.MARK)
            self.host.say(None)

    def sweep(self, cell: Cell, first: bool) -> None:
        """A whole drag is one step of undo. It leaves flags alone."""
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
            self.refuse(Message("First choose a number. Every cell it sees will be crossed out."))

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
            if self.takes_mark(cell) and mark is not self.mark_at(cell)
        }

    def _remember_marks(self, before: dict[Cell, Mark], after: dict[Cell, Mark]) -> None:
        def possible() -> bool:
            return any(map(self.takes_mark, after))

        self.remember(Change(partial(self._put, before), partial(self._put, after), possible))

    def _put(self, marks: Mapping[Cell, Mark]) -> None:
        self.host.jukebox.effects.play(Effect.MARK)
        self.put_marks(self._differing(marks))

    def _undo(self) -> None:
        self._move_latest(self._done, self._undone).undo()
        self.host.say(None)

    def _redo(self) -> None:
        self._move_latest(self._undone, self._done).redo()
        self.host.say(None)

    def _move_latest(self, source: list[Change], target: list[Change]) -> Change:
        """Move the latest change that is possible from one list to the other."""
        self._stroke = {}
        target.append(source.pop(max(n for n, change in enumerate(source) if change.possible())))
        return target[-1]

    def _deselect(self) -> None:
        self.selection.clear()
        self.host.say(None)
