"""The hints of a puzzle, and the guided lesson that is made of them."""

from ...locale.language import Language
from ...ui.widgets.message_pane import Page
from ..assistant.argument_view import clue_colours, step_page, with_step
from ..board.cell_looks import Accent, Faces, with_accent
from ..grid import Cell
from ..puzzles import Solving, WrongMark
from ..solver.steps import Kind, Step


class Tutor:
    """The hint on view. Hint first selects its clues, then draws its argument, then marks it.

    In a `lesson`, each finished step is followed at once by the clues of the next.
    """

    def __init__(self, solving: Solving, lesson: bool = False) -> None:
        self._solving = solving
        self._built_on: dict[Cell, bool] = {}  # The marks that the hint takes for granted.
        self._steps = 0  # How many steps have been shown.
        self.lesson = lesson
        self.hint: WrongMark | Step | None = None
        self.explained = False
        self.paid = False  # Whether this hint has been counted.
        if lesson:
            self._next_hint()

    @property
    def count_colour(self) -> int | None:
        """The colour of the counter of foxes, if the step on view reasons from it."""
        return clue_colours(self.hint).get(None) if isinstance(self.hint, Step) else None

    def press(self) -> dict[Cell, bool | None]:
        """Take a press of Hint, and return the marks to make, if it is time for them."""
        hint = self.hint
        if isinstance(hint, WrongMark):
            return {hint.cell: None}
        if hint is None or self._solving.wrong_mark():
            self._next_hint()
        elif self.explained:
            return {cell: cell in hint.foxes for cell in sorted(hint.foxes | hint.empty)}
        else:
            self.explained = True
        return {}

    def follow_marks(self) -> None:
        """The marks have changed. A hint stays for as long as the player is working on it."""
        hint, marks = self.hint, self._solving.marks
        if isinstance(hint, Step):
            done = all(marks.get(cell) == (cell in hint.foxes) for cell in hint.foxes | hint.empty)
            if not done and self._built_on.items() <= marks.items() and not self._solving.solved:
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
        return with_step(faces, self.hint, self.explained) if self.hint else faces

    def page(self, _: Language) -> Page | None:
        """What the panel says about the hint on view."""
        if (hint := self.hint) is None:
            return None
        if isinstance(hint, WrongMark):
            advice = _("Change it, or press Hint again to remove it. Later marks may be wrong too.")
            return Page(_("A wrong mark"), (_(hint.reason), advice))
        if not self.explained:
            advice = _("Press Hint to see the answer.")
        elif self.lesson:
            advice = _how_to_mark(_, hint)
        else:
            advice = _("Mark it yourself, or press Hint again.")
        page = step_page(_, hint, self.explained, [advice])
        if not self.lesson:
            return page
        rules = [_rules(_, self._solving)] if self._steps == 1 and not self.explained else []
        title = _("Lesson: step {n}", n=self._steps)
        return page._replace(title=title, paragraphs=(*rules, *page.paragraphs))

    def _next_hint(self) -> None:
        self.hint, self.explained, self.paid = self._solving.hint(), False, False
        self._built_on = dict(self._solving.marks)
        self._steps += isinstance(self.hint, Step)


def _how_to_mark(_: Language, step: Step) -> str:
    if step.foxes and step.empty:
        return _("Click a cell to put a fox in it, and right-click to cross it out.")
    if step.foxes:
        return _("Click a cell to put a fox in it.")
    if step.kind is Kind.ONE_CLUE and None not in step.clues:
        return _("Click the number to cross out all those cells at once.")
    return _("Right-click a cell to cross it out.")


def opening_advice(_: Language, solving: Solving, grade: str) -> tuple[str, ...]:
    """The rules, and the kind of step that this grade adds."""
    by_grade = {
        "easy": _("Look for a number with only just enough cells left for its foxes."),
        "medium": _("When you are stuck, right-click two numbers and compare the cells they see."),
        "hard": _("When you are stuck, suppose that a cell has a fox, and see what would follow."),
        "forest": _("Trees stop the signal. Right-click two numbers to compare what they see."),
    }
    return (
        _rules(_, solving),
        _(
            "The small figure shows how many foxes a number still needs. When it is 0, click the "
            "number to cross out the rest of its cells."
        ),
        by_grade[grade],
    )


def _rules(_: Language, solving: Solving) -> str:
    return _.plural(
        "Find {n} fox without guessing. A number counts the foxes in its row, its column and its "
        "diagonals.",
        "Find {n} foxes without guessing. A number counts the foxes in its row, its column and its "
        "diagonals.",
        len(solving.puzzle.foxes),
    )
