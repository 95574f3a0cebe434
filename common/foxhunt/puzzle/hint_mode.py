"""The hints of a puzzle, and the guided lesson that is made of them."""

from ...locale.language import Language
from ...ui.widgets.message_pane import Page
from ..assistant.argument_view import clue_colours, step_page, with_step
from ..board.cell_looks import Accent, Faces, ghost, supposed, with_accent
from ..grid import Cell, Grid, cell_name
from ..puzzles import Solving, WrongMark
from ..solver.clues import bits_of
from ..solver.sentences import cell_list
from ..solver.steps import Kind, Step

_MOST_NAMES = 4  # More cells to click than this are found more easily by their marks.


class Tutor:
    """The hint on view. Hint first selects its clues, then draws its argument, then marks it.

    In a `lesson`, each finished step is followed at once by the next, and a wrong mark is pointed
    out at once. The first step of each sort comes with its argument.
    """

    def __init__(self, solving: Solving) -> None:
        self._solving = solving
        self._built_on: dict[Cell, bool] = {}  # The marks that the hint takes for granted.
        self._taught: set[object] = set()  # The sorts of step that the player has carried out.
        self._tested = False  # Whether the player has seen the supposed fox fail in a trial.
        self._withheld = False  # Whether a lesson asks for a trial before the mark is made.
        self._own_trial = False  # Whether the hint was asked for in the middle of a trial.
        self.lesson = False
        self.hint: WrongMark | Step | None = None
        self.explained = False
        self.paid = False  # Whether this hint has been counted.

    def start_lesson(self) -> None:
        self.lesson = True
        self._next_hint()

    @property
    def count_colour(self) -> int | None:
        """The colour of the counter of foxes, if the step on view reasons from it."""
        return clue_colours(self.hint).get(None) if isinstance(self.hint, Step) else None

    def wants_trial(self, cell: Cell) -> bool:
        """Whether a click here would make a real fox of the one that is only supposed."""
        is_supposed = isinstance(self.hint, Step) and cell == self.hint.ghost
        return is_supposed and not self._solving.trying and not self._solving.marks.get(cell)

    def press(self) -> dict[Cell, bool | None]:
        """Take a press of Hint, and return the marks to make, if it is time for them."""
        hint = self.hint
        if isinstance(hint, WrongMark):
            return {hint.cell: None}
        if hint is None or self._solving.wrong_mark():
            self._next_hint()
        elif self.explained and not self._withheld:
            return {cell: cell in hint.foxes for cell in sorted(hint.foxes | hint.empty)}
        else:
            self.explained, self._withheld = True, False
        return {}

    def follow_marks(self) -> None:
        """The marks have changed. A hint stays for as long as the player is working on it."""
        hint, marks = self.hint, self._solving.marks
        slip = self.lesson and not self._solving.trying and self._solving.wrong_mark()
        if isinstance(hint, Step):
            self._own_trial &= self._solving.trying
            if self._has_failed(hint):
                self._tested, self.explained, self._withheld = True, True, False
            if all(marks.get(cell) == (cell in hint.foxes) for cell in hint.foxes | hint.empty):
                self._taught.add(_sort_of(hint))
            elif self._built_on.items() <= marks.items() and not self._solving.solved and not slip:
                return
        elif hint == self._solving.wrong_mark():
            return
        if self.lesson:
            self._next_hint()
        else:
            self.dismiss()

    def dismiss(self) -> None:
        self.hint, self.lesson = None, False

    def drawn_on(self, faces: Faces) -> Faces:
        if isinstance(self.hint, WrongMark):
            return with_accent(faces, Accent.WRONG, [self.hint.cell])
        if not self.hint:
            return faces
        cell = self.hint.ghost
        if not (cell and (self._guides_trial or self._tested)):
            shown = with_step(faces, self.hint, self.explained)
            if cell and self._withheld and faces[cell].undecided:
                shown[cell] = supposed(shown[cell], True)
            if cell and self.explained:  # Every number that sees the supposed fox counts it.
                for number in self._solving.puzzle.grid.sight(cell) - set(self.hint.clues):
                    if needs := faces[number].needs:
                        shown[number] = shown[number]._replace(needs=needs - 1)
            return shown
        # In a trial, the player draws the argument. After it, only the cross is left.
        shown = with_step(faces, self.hint, False)
        if not self._solving.trying and faces[cell].undecided:
            shown[cell] = ghost(shown[cell], False)._replace(supposed=False)
        return shown

    def page(self, _: Language, star: bool) -> Page | None:
        """What the panel says about the hint on view. `star` is whether no hint has counted yet."""
        if (hint := self.hint) is None:
            return None
        star &= self.lesson
        cost = [_("Hint can make the move for you, but then you get no star.")] if star else []
        if isinstance(hint, WrongMark):
            advice = _("Press Hint to remove this mark. Later marks may be wrong too.")
            return Page(_("A wrong mark"), (_(hint.reason), advice, *cost))
        if hint.ghost:
            page = self._supposition_page(_, hint, hint.ghost, star)
        elif self.explained:
            lines = [*self._about_trees(_, hint), self._what_to_click(_, hint), *cost]
            page = step_page(_, hint, True, lines)
        elif star:
            free = _("Mark what you can, or press Hint once to see the answer for free.")
            page = step_page(_, hint, False, [free])
        else:
            offer = _("Mark what you can, or press Hint to see the answer.")
            page = step_page(_, hint, False, [offer])
        return page._replace(title=_("Lesson")) if self.lesson else page

    @property
    def _guides_trial(self) -> bool:
        return self._solving.trying and not self._own_trial

    def _has_failed(self, step: Step) -> bool:
        """Whether the trial shows that the supposed fox cannot be."""
        solving = self._solving
        placed = self._guides_trial and step.ghost and solving.marks.get(step.ghost)
        return bool(placed) and step.clues[-1] in solving.broken()

    def _supposition_page(self, _: Language, step: Step, fox: Cell, star: bool) -> Page:
        """It gives one order at a time, and leads through a trial click by click."""
        cell, guided = cell_name(fox), self._guides_trial
        explained = self.explained and not (guided and self._withheld)
        page = step_page(_, step, explained, [])
        (text,) = page.paragraphs
        if not explained and self._solving.trying:
            text = _("Suppose {cell} had a fox.", cell=cell) + f"\n{text}"
        elif not explained:
            text = _("Press Try and put a fox in {cell}.", cell=cell) + f"\n{text}"
        if guided:
            order = self._next_in_trial(_, step, fox)
        elif not explained and star:
            order = _("To see the answer for free, press Hint once.")
        elif not explained:
            order = _("To see the answer, press Hint.")
        elif self._withheld:
            order = _("To see it for yourself, press Try.")
        else:
            order = self._what_to_click(_, step)
        return page._replace(paragraphs=(text, order))

    def _next_in_trial(self, _: Language, step: Step, fox: Cell) -> str:
        solving, cell = self._solving, cell_name(fox)
        if not solving.marks.get(fox):
            return _("Click {cell} to try a fox there.", cell=cell)
        number = next((n for n in step.clues[:-1] if n and solving.unmarked(n)), None)
        if number and not self._has_failed(step):
            return _("Now click {cell} to cross out its other cells.", cell=cell_name(number))
        return _("As you see, a fox in {cell} doesn't work. Press “Discard trial”.", cell=cell)

    def _what_to_click(self, _: Language, step: Step) -> str:
        """Only the marks that are still to be made: a second click would take one back."""
        if step.kind is Kind.ONE_CLUE and step.empty and (number := step.clues[0]):
            return _("Click the number in {cell} to cross out its cells.", cell=cell_name(number))
        marks = self._solving.marks
        foxes = [cell for cell in step.foxes if not marks.get(cell)]
        empty = [cell for cell in step.empty if marks.get(cell, True)]
        if len(foxes) > _MOST_NAMES:
            return _("Click each pale fox to place it.")
        if foxes:
            return _("Click {cells}.", cells=cell_list(bits_of(foxes)))
        if len(empty) > _MOST_NAMES:
            return _("Right-click the cells with a white cross.")
        return _("Right-click {cells}.", cells=cell_list(bits_of(empty))) if empty else ""

    def _about_trees(self, _: Language, step: Step) -> list[str]:
        """A lesson's reminder, if a single number would count more cells but for a tree."""
        solving, number = self._solving, step.clues[0]
        if not self.lesson or step.kind is not Kind.ONE_CLUE or not number:
            return []
        hidden = Grid(solving.puzzle.size).sight(number) - solving.puzzle.grid.sight(number)
        if not any(solving.marks.get(cell, True) for cell in hidden & solving.markable):
            return []
        return [_("{a} doesn't see past the trees.", a=cell_name(number))]

    def _next_hint(self) -> None:
        self.hint = hint = self._solving.hint()
        self._built_on, self.paid, self._tested = dict(self._solving.marks), False, False
        self.explained = (
            self.lesson and isinstance(hint, Step) and _sort_of(hint) not in self._taught
        )
        self._own_trial = self._solving.trying
        is_supposition = isinstance(hint, Step) and hint.kind is Kind.SUPPOSE
        self._withheld = self.explained and is_supposition and not self._own_trial


def _sort_of(step: Step) -> object:
    return step.kind, None in step.clues, bool(step.foxes)
