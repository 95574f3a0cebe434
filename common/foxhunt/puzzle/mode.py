"""A puzzle on the board, of whatever kind."""

import time
from abc import abstractmethod
from collections.abc import Collection, Iterator, Mapping
from functools import partial

from ...audio.effect import Effect
from ...locale.message import Message
from ...ui.keyboard.table import WindowAction
from ...ui.widgets.message_pane import Page
from ...ui.widgets.name_field import Naming
from ..assistant.reasoning_mode import ReasoningMode
from ..board.cell_looks import puzzle_faces
from ..board.status_bars import Button, Count
from ..daily import result_view as result_text
from ..daily.codes import PuzzleChallenge
from ..grid import Cell, cell_name
from ..hunt.saved import Mark
from ..keys import Command
from ..mode import Commands, Host
from ..names_saved import used_names
from ..puzzles import Puzzle, Solving, making
from ..window_view import Display, Screen, SidePanel
from .hint_mode import Tutor, opening_advice
from .saved import PuzzleKeeper
from .view import PuzzleAction, PuzzlePanel

_MARKS = {None: Mark.NONE, False: Mark.NO_FOX, True: Mark.MAYBE}
_FOX_IS = {mark: fox for fox, mark in _MARKS.items()}
_LONGEST_THOUGHT_MS = 5 * 60_000  # After so long without an action, the player has walked away.
_STUDIED_MS = 30_000  # A puzzle that was looked at for so long is kept, even with no marks.
_PARADE_MS = 380


class PuzzleMode(ReasoningMode):
    """The mode that plays the sitting of a `PuzzleKeeper`.

    Each kind of puzzle derives from it, and overrides the methods under "What a kind of puzzle may
    change". The board is blank for the moment that it takes to make the puzzle.
    """

    help_page = Message("P&uzzles")

    def __init__(self, host: Host, keeper: PuzzleKeeper) -> None:
        super().__init__(host)
        self.keeper = keeper
        self.ready = False
        self.solving = Solving(Puzzle({}, frozenset()))
        self.tutor = Tutor(self.solving)
        self._slices = host.new_slices()
        self._clock_read = time.monotonic()
        self._parade: list[Cell] = []  # The foxes that have yet to spring out at the end.
        self._parade_timer = host.new_timer(self._next_in_parade)

    # What a kind of puzzle may change.

    @abstractmethod
    def choose_grade(self, grade: str) -> None:
        """A grade has been chosen in the panel."""

    def again(self) -> None:
        """The player asks for a new puzzle."""
        self.choose_grade(self.keeper.sitting.grade)

    def ended(self) -> None:
        """The puzzle has just been solved, and the keeper has saved that."""

    def title(self) -> str:
        """The puzzle's name, for the panel's page."""
        return result_text.game_name(self.host.language, self.challenge())

    def note(self) -> str:
        """Two short lines for the corner of the status line."""
        return f"{self.host.language('Puzzle')}\n{self.keeper.sitting.number}"

    def verdict(self) -> list[str]:
        """What is said at the end, after the time and the hints."""
        return []

    def is_record(self) -> bool:
        """Whether the end deserves the sound of a record."""
        return False

    def challenge(self) -> PuzzleChallenge:
        sitting = self.keeper.sitting
        return PuzzleChallenge(sitting.number, sitting.grade, sitting.seconds, sitting.hints)

    def buttons(self) -> list[Button]:
        _ = self.host.language
        if self.keeper.sitting.solved:
            return [(_("Copy result"), self._copy_result), (_("Next puzzle"), self.again)]
        if self.tutor.lesson:
            return [(_("Skip the lesson"), self._put_away)]
        # To cross out from a number that lacks a fox would always be a mistake.
        cell = next(reversed(self.selection), None)
        return self.tool_buttons() if cell and not self.solving.lacking()[cell] else []

    def status(self) -> str:
        _, lacking = self.host.language, self.solving.lacking()
        if not self.ready:
            return _("Making the puzzle…")
        if self.finished:
            return _(
                "Every fox is found. {key} deals a new puzzle.",
                key=self.host.key_name(WindowAction.NEW_GAME),
            )
        if lacking[None] < 0:
            return _("You have put more foxes than the puzzle has. Click one to take it off.")
        if over := next((cell for cell, n in lacking.items() if cell and n < 0), None):
            return _("{cell} sees too many foxes.", cell=cell_name(over))
        if starved := self._starved(lacking):
            return _(
                "{cell} has too few cells left for its foxes, so one of your marks is wrong.",
                cell=cell_name(starved),
            )
        if not lacking[None]:
            return _("You have placed every fox, but some numbers still need more. Move a fox.")
        return _(
            "A click or Space places a fox. A right click or M crosses out a cell, or selects a "
            "number."
        )

    # The mode itself.

    @property
    def numbers(self) -> Collection[Cell]:
        return self.solving.puzzle.numbers

    @property
    def finished(self) -> bool:
        """Whether no mark can be made, because the puzzle is solved or is not ready yet."""
        return not self.ready or self.keeper.sitting.solved

    def enter(self) -> None:
        self._clock_read = time.monotonic()
        if not self.ready:
            self._slices.start(self._making())

    def leave(self) -> None:
        self._slices.stop()
        self._parade_timer.stop()
        self.save()

    def save(self) -> None:
        if not self.finished:
            self._read_clock()
            self.keeper.begun |= self.keeper.sitting.milliseconds >= _STUDIED_MS
            if self.keeper.begun:
                self.keeper.save()

    def make_panel(self, screen: Screen) -> SidePanel:
        host = self.host
        naming = Naming(partial(used_names, host.store.records), host.say, host.take_focus)
        return PuzzlePanel(screen, self, naming)

    def display(self) -> Display:
        _, solving, sitting = self.host.language, self.solving, self.keeper.sitting
        lacking = solving.lacking()
        faces, page = self.with_selection(puzzle_faces(solving, sitting.solved))
        counts = [
            Count(_("Hints"), sitting.hints, 3),
            Count(_("Foxes left"), lacking[None], 2, None if page else self.tutor.count_colour),
        ]
        return Display(
            faces if page else self.tutor.drawn_on(faces),
            counts,
            _("Solved!") if sitting.solved else "",
            self.buttons(),
            self.status(),
            self.note(),
        )

    def page(self) -> Page:
        _ = self.host.language
        if self.keeper.sitting.solved:
            result = result_text.figures(_, self.challenge())
            return Page(_("Solved!"), (self.title(), result, *self.verdict()), "foxhunt")
        if not self.ready:
            return Page(self.title())
        if self.selection and (page := self.with_selection(puzzle_faces(self.solving))[1]):
            return page
        advice = opening_advice(_, self.solving, self.keeper.sitting.grade)
        return self.tutor.page(_) or Page(self.title(), advice)

    def commands(self) -> Commands:
        commands = super().commands() | {WindowAction.NEW_GAME: self.again}
        if self.keeper.sitting.solved:
            commands[Command.COPY_RESULT] = self._copy_result
        elif self.ready:
            commands[Command.HINT] = self._hint
            if self.solving.marks:
                commands[PuzzleAction.CLEAR] = self._clear
            if self.tutor.hint:
                commands[Command.DESELECT] = self._put_away
        return commands

    def set_name(self, name: str) -> None:
        self.keeper.set_name(name)
        self.host.show()

    def takes_mark(self, cell: Cell) -> bool:
        return cell in self.solving.markable

    def mark_at(self, cell: Cell) -> Mark:
        return _MARKS[self.solving.shown.get(cell)]

    def next_mark(self, mark: Mark) -> Mark:
        return Mark.NONE if mark is Mark.NO_FOX else Mark.NO_FOX

    def put_marks(self, marks: Mapping[Cell, Mark]) -> None:
        for cell, mark in marks.items():
            self.solving.mark(cell, _FOX_IS[mark])
        self.tutor.follow_marks()
        self._read_clock()
        self.keeper.sitting.solved = self.solving.solved
        self.keeper.played()
        if self.solving.solved:
            self._celebrate()

    def sight(self, cell: Cell) -> frozenset[Cell]:
        return self.solving.puzzle.grid.sight(cell)

    def play(self, cell: Cell) -> None:
        if self.finished:
            return
        if cell not in self.numbers:
            self.change_marks({cell: Mark.NONE if self.mark_at(cell) is Mark.MAYBE else Mark.MAYBE})
        elif not self.solving.lacking()[cell] and self.solving.unmarked(cell):
            self.selection.pop(cell, None)
            self.cross_sight(cell)
        else:
            self.mark(cell)

    def _making(self) -> Iterator[None]:
        sitting = self.keeper.sitting
        self.solving = Solving((yield from making(sitting.number, sitting.grade)), sitting.marks)
        sitting.marks = self.solving.marks
        self.tutor = Tutor(self.solving, not sitting.solved and self.keeper.take_first_lesson())
        self.ready, self._clock_read = True, time.monotonic()
        self.host.show()

    def _read_clock(self) -> None:
        before, self._clock_read = self._clock_read, time.monotonic()
        spent = round(1000 * (self._clock_read - before))
        self.keeper.sitting.milliseconds += min(spent, _LONGEST_THOUGHT_MS)

    def _starved(self, lacking: Mapping[Cell | None, int]) -> Cell | None:
        return next(
            (c for c, n in lacking.items() if c and n > len(self.solving.unmarked(c))), None
        )

    def _hint(self) -> None:
        marks = self.tutor.press()
        self.selection.clear()
        if not self.tutor.paid:
            self.tutor.paid = True
            self.keeper.sitting.hints += 1
            self._read_clock()
            self.keeper.played()
        self.change_marks({cell: _MARKS[fox] for cell, fox in marks.items()})

    def _put_away(self) -> None:
        self.selection.clear()
        self.tutor.dismiss()
        self.host.say(None)

    def _clear(self) -> None:
        self.change_marks(dict.fromkeys(self.solving.marks, Mark.NONE))
        key = self.host.key_name(Command.UNDO)
        self.host.say(Message("The board is cleared. {key} brings it back.", key=key))

    def _celebrate(self) -> None:
        self.tutor.dismiss()
        self.ended()
        self.host.jukebox.effects.play(Effect.RECORD if self.is_record() else Effect.WIN)
        self.host.show()
        self._parade = [cell for cell, fox in self.solving.marks.items() if fox]
        self._spring()

    def _next_in_parade(self) -> None:
        if self.host.screen.board.springing:  # If not, the player has skipped the parade.
            self._spring()

    def _spring(self) -> None:
        self.host.screen.board.spring(self._parade.pop())
        if self._parade:
            self._parade_timer.start(_PARADE_MS)

    def _copy_result(self) -> None:
        self.host.copy(result_text.message(self.host.language, self.challenge()))
