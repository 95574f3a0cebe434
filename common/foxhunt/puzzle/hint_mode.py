"""The hints of a puzzle, and the guided lesson that is made of them."""

from ...locale.language import Language
from ...ui.widgets.message_pane import Page
from ..assistant.argument_view import clue_colours, step_page, with_step
from ..board.cell_looks import Accent, Faces, ghost, with_accent
from ..grid import Cell, Grid, cell_name
from ..puzzles import Solving, WrongMark
from ..solver.steps import Kind, Step


class Tutor:
    """The hint on view. Hint first selects its clues, then draws its argument, then marks it.

    In a `lesson`, each finished step is followed at once by the next, and a wrong mark is pointed
    out at once. The first step of each sort comes with its argument.
    """

    def __init__(self, solving: Solving) -> None:
        self._solving = solving
        self._built_on: dict[Cell, bool] = {}  # The marks that the hint takes for granted.
        self._taught: set[object] = set()  # The sorts of step that the player has carried out.
        self._tested = False  # Whether the player has placed the supposed fox in a trial.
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
        slip = self.lesson and not self._solving.trying and self._solving.wrong_mark()
        if isinstance(hint, Step):
            self._tested |= bool(self._solving.trying and hint.ghost and marks.get(hint.ghost))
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
        if not (self.lesson and (self._solving.trying or self._tested)):
            return with_step(faces, self.hint, self.explained)
        # In a lesson's trial, the player draws the argument. After it, only the cross is left.
        shown, cell = with_step(faces, self.hint, False), self.hint.ghost
        if cell and not self._solving.trying and faces[cell].undecided:
            shown[cell] = ghost(faces[cell], False)
        return shown

    def page(self, _: Language) -> Page | None:
        """What the panel says about the hint on view."""
        if (hint := self.hint) is None:
            return None
        cost = [_("Hint can do it for you, but that costs the star.")] if self.lesson else []
        if isinstance(hint, WrongMark):
            advice = _("Change it, or press Hint to remove it. Later marks may be wrong too.")
            return Page(_("A wrong mark"), (_(hint.reason), advice, *cost))
        if not self.explained and self.lesson:
            lines = [_("Mark what you can, or press Hint once to see the answer for free.")]
        elif not self.explained:
            lines = [_("Mark what you can, or press Hint to see the answer.")]
        elif hint.ghost:
            lines = self._about_supposition(_, hint, hint.ghost)
        elif self.lesson:
            lines = [*self._about_trees(_, hint), _how_to_mark(_, hint), *cost]
        else:
            lines = [_("Mark it yourself, or press Hint again.")]
        page = step_page(_, hint, self.explained, lines)
        return page._replace(title=_("Lesson")) if self.lesson else page

    def _about_supposition(self, _: Language, step: Step, fox: Cell) -> list[str]:
        """What to do next. A lesson leads the player through a trial, one click at a time."""
        solving, cell = self._solving, cell_name(fox)
        cross_out = _("Right-click {cell} to cross it out.", cell=cell)
        what_if = _("The marks with “?” only show what would happen.")
        if not self.lesson:
            return [f"{what_if} {cross_out}"]
        if not solving.trying and self._tested:
            return [f"{_('The trial is over.')} {cross_out}"]
        if not solving.trying:
            return [f"{what_if} {_('You can press Try to check it yourself.')}", cross_out]
        if not solving.marks.get(fox):
            return [_("Click {cell} to try a fox there.", cell=cell)]
        if number := next((n for n in step.clues[:-1] if n and solving.unmarked(n)), None):
            return [_("Now click {cell} to cross out its other cells.", cell=cell_name(number))]
        return [_("As you see, a fox in {cell} doesn't work. Press “Discard trial”.", cell=cell)]

    def _about_trees(self, _: Language, step: Step) -> list[str]:
        """A reminder, if a single number would count more cells but for a tree."""
        solving, number = self._solving, step.clues[0]
        if step.kind is not Kind.ONE_CLUE or not number:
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


def _sort_of(step: Step) -> object:
    return step.kind, None in step.clues, bool(step.foxes)


def _how_to_mark(_: Language, step: Step) -> str:
    if step.kind is Kind.ONE_CLUE and step.empty and (number := step.clues[0]):
        return _("Click the number in {cell} to cross out its cells.", cell=cell_name(number))
    lines = []
    if len(step.foxes) == 1:
        lines.append(_("Click the pale fox to place it."))
    elif step.foxes:
        lines.append(_("Click each pale fox to place it."))
    if len(step.empty) == 1:
        lines.append(_("Right-click {cell} to cross it out.", cell=cell_name(min(step.empty))))
    elif step.empty:
        lines.append(_("Right-click each white cross to cross out its cell."))
    return " ".join(lines)
