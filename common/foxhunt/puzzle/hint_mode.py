"""The hints of a puzzle, and the guided lesson that is made of them."""

from ...locale.language import Language
from ...ui.widgets.message_pane import Page
from ..assistant.argument_view import clue_colours, step_page, with_step
from ..board.cell_looks import Accent, Faces, with_accent
from ..grid import Cell, Grid, cell_name
from ..puzzles import Solving, WrongMark
from ..solver.clues import bits_of
from ..solver.sentences import cell_list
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
        # In a lesson's trial, the player draws the argument.
        explained = self.explained and not (self.lesson and self._solving.trying)
        return with_step(faces, self.hint, explained) if self.hint else faces

    def page(self, _: Language) -> Page | None:
        """What the panel says about the hint on view."""
        if (hint := self.hint) is None:
            return None
        if isinstance(hint, WrongMark):
            advice = _("Change it, or press Hint to remove it. Later marks may be wrong too.")
            return Page(_("A wrong mark"), (_(hint.reason), advice))
        if not self.explained:
            advice = _("Mark what you can, or press Hint to see the answer.")
        elif self.lesson:
            advice = _how_to_mark(_, hint, self._solving.trying)
        else:
            advice = _("Mark it yourself, or press Hint again.")
        if not self.lesson:
            return step_page(_, hint, self.explained, [advice])
        page = step_page(_, hint, self.explained, [*self._about_trees(_, hint), advice])
        return page._replace(title=_("Lesson"))

    def _about_trees(self, _: Language, step: Step) -> list[str]:
        """Name the cells that a single number would count, if a tree did not hide them."""
        solving, number = self._solving, step.clues[0]
        if step.kind is not Kind.ONE_CLUE or not number:
            return []
        hidden = Grid(solving.puzzle.size).sight(number) - solving.puzzle.grid.sight(number)
        if not (
            cells := bits_of(c for c in hidden & solving.markable if solving.marks.get(c, True))
        ):
            return []
        name = cell_name(number)
        return [_("The trees hide {cells} from {a}.", a=name, cells=cell_list(cells))]

    def _next_hint(self) -> None:
        self.hint = hint = self._solving.hint()
        self._built_on, self.paid = dict(self._solving.marks), False
        self.explained = (
            self.lesson and isinstance(hint, Step) and _sort_of(hint) not in self._taught
        )


def _sort_of(step: Step) -> object:
    return step.kind, None in step.clues, bool(step.foxes)


def _how_to_mark(_: Language, step: Step, trying: bool) -> str:
    if step.ghost:
        cell = cell_name(step.ghost)
        if trying:
            return _(
                "Put a fox in {cell}, and click {numbers} to cross out their other cells. A number "
                "will turn dark. Then discard the trial.",
                cell=cell,
                numbers=cell_list(bits_of(filter(None, step.clues[:-1]))),
            )
        return _("Right-click {cell} to cross it out. To check it first, press Try.", cell=cell)
    if step.foxes and step.empty:
        return _("Click each pale fox to place it, and right-click each cross.")
    if len(step.foxes) == 1:
        return _("Click the pale fox to place it.")
    if step.foxes:
        return _("Click each pale fox to place it.")
    if step.kind is Kind.ONE_CLUE and (number := step.clues[0]):
        return _("Click the number in {cell} to cross out its cells.", cell=cell_name(number))
    return _("Right-click each white cross to cross out its cell.")
