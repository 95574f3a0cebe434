"""A puzzle on the board, of whatever kind."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial

from ...audio.effect import Effect
from ...locale.message import Message
from ...ui.keyboard.table import WindowAction
from ...ui.stopwatch import Stopwatch
from ...ui.widgets.button_row import Button
from ...ui.widgets.message_pane import Page
from ..assistant.reasoning_mode import Change, ReasoningMode
from ..board.cell_looks import puzzle_faces
from ..board.status_bars import Count
from ..daily import result_view as words
from ..grid import Cell, cell_name
from ..hunt.saved import Mark
from ..keys import Command, Tab
from ..mode import Commands
from ..parts_saved import PUZZLES
from ..puzzles import Puzzle, Solving
from ..window_view import Display, Screen, SidePanel
from .choice_mode import PuzzleChoice
from .hint_mode import Tutor
from .saved import TRAIL_GRADE
from .session_mode import PuzzleSession
from .view import PuzzlePanel, PuzzlePanelState

_MARKS = {None: Mark.NONE, False: Mark.NO_FOX, True: Mark.MAYBE}
_FOX_IS = {mark: fox for fox, mark in _MARKS.items()}
_LONGEST_THOUGHT_MS = 5 * 60_000  # After so long without an action, the player has walked away.
_STUDIED_MS = 30_000  # A new puzzle that was looked at for so long is kept, even with no marks.
_PARADE_MS = 380


class PuzzleMode(ReasoningMode):
    """Plays the puzzle of its session. The board is blank for the moment that it takes to make."""

    session: PuzzleSession

    def __init__(self, session: PuzzleSession) -> None:
        host = session.host
        super().__init__(host)
        self.session, self.progress = session, session.progress
        self.ready = False
        self.solving = Solving(Puzzle({}, frozenset()))
        self.tutor = Tutor(self.solving)
        self._slices = host.new_slices()
        self._stopwatch = Stopwatch()
        self._changed = False  # A puzzle that was loaded and only looked at is not written again.
        self._choice = PuzzleChoice(self)
        self._introducing = session.is_lesson  # Any mark or hint starts the lesson.
        self._parade: list[Cell] = []  # The foxes that have yet to jump out at the end.
        self._parade_timer = host.new_timer(self._next_in_parade)

    @property
    def numbers(self) -> Collection[Cell]:
        return self.solving.puzzle.numbers

    @property
    def finished(self) -> bool:
        """Whether no mark can be made, because the puzzle is solved or is not ready yet."""
        return not self.ready or self.progress.solved

    def enter(self) -> None:
        self._choice.refresh()
        if self.ready:
            self._stopwatch.start()
        else:
            self._slices.start(self._making())

    def visibility_changed(self, visible: bool) -> None:
        self._read_clock()
        if visible and self.ready:
            self._stopwatch.start()
        else:
            self._stopwatch.stop()

    def leave(self) -> None:
        self._slices.stop()
        self._parade_timer.stop()
        self.save()

    def save(self) -> None:
        """Only the time is still to be saved."""
        self.visibility_changed(False)
        studied = not self.session.saved.data and self.progress.milliseconds >= _STUDIED_MS
        if not self.finished and (self._changed or studied):
            self.session.save()

    def make_panel(self, screen: Screen) -> SidePanel:
        return PuzzlePanel(screen, self._choice, self._panel_state)

    def display(self) -> Display:
        _, solving, solved = self.host.language, self.solving, self.progress.solved
        faces, page = self.with_selection(puzzle_faces(solving, solved))
        colour = None if page else self.tutor.count_colour
        return Display(
            faces if page else self.tutor.drawn_on(faces),
            [
                Count(_("Hints used"), self.progress.hints, 3),
                Count(_("Foxes left"), solving.lacking()[None], 2, colour),
            ],
            _("Solved!") if solved else _("Trial") if solving.trying else "",
            self._buttons(),
            self._status(),
            self.session.note(),
        )

    def commands(self) -> Commands:
        commands = super().commands() | {WindowAction.NEW_GAME: self.session.new_game}
        if self.progress.solved and self.progress.grade != TRAIL_GRADE:
            commands[Command.COPY_RESULT] = self.session.copy_result
        if self.finished:
            return commands
        commands[Command.HINT] = self._hint
        if self.tutor.hint and not self.selection:
            commands[Command.DESELECT] = self._dismiss_hint
        if self.solving.trying:
            commands[Command.KEEP_TRIAL] = partial(self._change_trial, self.solving.keep_trial)
            commands[Command.DISCARD_TRIAL] = partial(
                self._change_trial, self.solving.discard_trial
            )
        else:
            commands[Command.START_TRIAL] = partial(self._change_trial, self.solving.start_trial)
        return commands

    def takes_mark(self, cell: Cell) -> bool:
        return cell in self.solving.markable

    def mark_at(self, cell: Cell) -> Mark:
        return _MARKS[self.solving.shown.get(cell)]

    def next_mark(self, mark: Mark) -> Mark:
        return Mark.NONE if mark is Mark.NO_FOX else Mark.NO_FOX

    def put_marks(self, marks: Mapping[Cell, Mark]) -> None:
        def put() -> None:
            for cell, mark in marks.items():
                self.solving.mark(cell, _FOX_IS[mark])

        self._change(put)

    def sight(self, cell: Cell) -> frozenset[Cell]:
        return self.solving.puzzle.grid.sight(cell)

    def play(self, cell: Cell) -> None:
        if self.finished:
            return
        if self.tutor.wants_trial(cell):
            self._change_trial(self.solving.start_trial)
        if cell not in self.numbers:
            self.change_marks({cell: Mark.NONE if self.mark_at(cell) is Mark.MAYBE else Mark.MAYBE})
        elif not self.solving.lacking()[cell] and self.solving.unmarked(cell):
            self.selection.pop(cell, None)
            self.cross_sight(cell)
        else:
            self.mark(cell)

    def _change(self, edit: Callable[[], object]) -> None:
        """Every change to the puzzle goes through here, and is saved."""
        edit()
        if self._introducing:
            self._start_lesson()
        self.tutor.follow_marks()
        self.progress.before_trial = self.solving.before_trial
        self._read_clock()
        self._changed = True
        self.progress.changes += 1
        self.progress.solved = self.solving.solved
        self.session.save()
        if self.progress.solved:
            self._celebrate()

    def _making(self) -> Iterator[None]:
        progress, puzzle = self.progress, (yield from self.session.making())
        self.solving = Solving(puzzle, progress.marks, progress.before_trial)
        progress.marks = self.solving.marks
        self.tutor = Tutor(self.solving)
        if self._introducing and progress.marks:
            self._start_lesson()
        self.ready = True
        self._stopwatch.start()
        self.host.show()

    def _read_clock(self) -> None:
        if not self.progress.solved:
            self.progress.milliseconds += min(self._stopwatch.lap(), _LONGEST_THOUGHT_MS)

    # What the window says.

    def _panel_state(self) -> PuzzlePanelState:
        _, offered, session = self.host.language, self.commands().get, self.session
        first: list[Button] = [
            (_("H&int"), offered(Command.HINT)),
            (_("&Undo"), offered(Command.UNDO)),
            (_("Red&o"), offered(Command.REDO)),
        ]
        second: list[Button] = [
            (_("Tr&y"), offered(Command.START_TRIAL)),
            (_("C&lear"), self._clear if self.solving.marks and not self.finished else None),
            session.leave_button(),
        ]
        if self._introducing:
            first = [(_("&Start the lesson"), offered(Command.HINT))]
        elif offered(Command.KEEP_TRIAL):
            second = [
                (_("&Keep trial"), offered(Command.KEEP_TRIAL)),
                (_("Di&scard trial"), offered(Command.DISCARD_TRIAL)),
            ]
        if len(second) > 2 and session.saved.kind is PUZZLES and self.progress.grade != TRAIL_GRADE:
            second.insert(2, (_("Di&scard"), self._ask_to_discard if session.saved.data else None))
        grade = self.progress.grade if session.tab is Tab.PUZZLES else None
        return PuzzlePanelState(grade, self._page(), [first, second])

    def _page(self) -> Page:
        _, session = self.host.language, self.session
        if self.progress.solved:
            result = words.figures(_, session.challenge())
            return Page(_("Solved!"), (session.title(), result, *session.verdict()), "foxhunt")
        if not self.ready:
            return Page(session.title())
        if self.selection and (page := self.with_selection(puzzle_faces(self.solving))[1]):
            return page
        if page := self.tutor.page(_, star=not self.progress.hints):
            return page
        if self.solving.trying:
            how = _("Test an idea. The marks that you make now are pale, and have a dashed frame.")
            end = _(
                "If a number turns dark, your idea was wrong, so discard the trial. If you become "
                "sure of the marks, keep it."
            )
            return Page(_("Trial"), (how, end))
        advice = session.advice(len(self.solving.puzzle.foxes))
        timed = [] if self.progress.grade == TRAIL_GRADE else [_("This puzzle is timed.")]
        return Page(session.title(), (*advice, *timed))

    def _buttons(self) -> list[Button]:
        _ = self.host.language
        if self.progress.solved:
            return self.session.end_buttons()
        if self.tutor.lesson:
            return [(_("Skip the lesson"), self._dismiss_hint)]
        # To cross out what a number sees while it still needs a fox would always be a mistake.
        cell = next(reversed(self.selection), None)
        return self.tool_buttons() if cell and not self.solving.lacking()[cell] else []

    def _status(self) -> str:
        _, lacking = self.host.language, self.solving.lacking()
        if not self.ready:
            return _("Making the puzzle…")
        if self.finished:
            key = self.host.key_name(WindowAction.NEW_GAME)
            return _("You have found every fox. Press {key} for another puzzle.", key=key)
        if notices := self.session.notices():
            return "\n".join(notices)
        if lacking[None] < 0:
            return _("You have placed more foxes than the puzzle has. Click one to remove it.")
        if over := next((cell for cell, n in lacking.items() if cell and n < 0), None):
            return _("{cell} sees too many foxes.", cell=cell_name(over))
        if starved := next(filter(None, self.solving.broken()), None):
            if self.solving.trying:
                return _(
                    "{cell} has too few cells left for its foxes, so this trial doesn't work.",
                    cell=cell_name(starved),
                )
            return _(
                "{cell} has too few cells left for its foxes, so one of your marks is wrong.",
                cell=cell_name(starved),
            )
        if not lacking[None]:
            return _("You have placed every fox, but some numbers still need more. Move a fox.")
        return _(
            "Click a cell or press Space to place a fox.\n"
            "Right-click or press M to cross out a cell or to select a number."
        )

    # The player's commands.

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            self.leave()
            self.ready = False  # Nothing more of it may be saved.
            self.session.saved.discard()
            self.session.reopen()

        _ = self.host.language
        question = _("Discard this puzzle? Your marks on it will be lost.")
        self.host.confirm(question, discard)

    def _hint(self) -> None:
        def pay() -> None:
            self.tutor.paid = True
            self.progress.hints += 1

        self.selection.clear()
        if self.session.is_lesson and not self.tutor.lesson:
            self._start_lesson()
            self.host.say(None)
            return
        marks = self.tutor.press()
        # A lesson explains for free. It counts a hint only when it makes the player's marks.
        if not self.tutor.paid and (marks or not self.tutor.lesson):
            self._change(pay)
        self.change_marks({cell: _MARKS[fox] for cell, fox in marks.items()})

    def _start_lesson(self) -> None:
        self._introducing = False
        self.tutor.start_lesson()

    def _change_trial(self, edit: Callable[[], object]) -> None:
        """Start, keep or discard a trial, as one step of undo."""
        solving = self.solving
        marks, before_trial = dict(solving.marks), solving.before_trial

        def restore() -> None:
            solving.marks.clear()
            solving.marks.update(marks)
            solving.before_trial = before_trial

        undo, redo = partial(self._change, restore), partial(self._change, edit)
        self.remember(Change(undo, redo, lambda: True))
        self.host.jukebox.effects.play(Effect.MARK)
        redo()
        self.host.say(None)

    def _dismiss_hint(self) -> None:
        self.selection.clear()
        self.tutor.dismiss()
        self.host.say(None)

    def _clear(self) -> None:
        self.change_marks(dict.fromkeys(self.solving.marks, Mark.NONE))
        key = self.host.key_name(Command.UNDO)
        self.host.say(Message("The board is cleared. Press {key} to bring it back.", key=key))

    def _celebrate(self) -> None:
        self.tutor.dismiss()
        self.host.jukebox.effects.play(Effect.RECORD if self.session.is_record else Effect.WIN)
        self.host.show()
        self._parade = [cell for cell, fox in self.solving.marks.items() if fox]
        self._spring()

    def _next_in_parade(self) -> None:
        if self.host.is_springing:  # If not, the player has skipped the parade.
            self._spring()

    def _spring(self) -> None:
        self.host.spring(self._parade.pop())
        if self._parade:
            self._parade_timer.start(_PARADE_MS)
