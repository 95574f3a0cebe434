"""The hints of a puzzle, and the walk through the first puzzle ever opened."""

from collections.abc import Sequence

from ...locale.language import Language
from ...locale.message import Message
from ...ui.widgets.message_pane import Page
from ..board.cell_looks import MOST_PINS, Faces, with_hint, with_pins
from ..grid import Cell, cell_name
from ..puzzles import Solving, WrongMark
from ..rules import Options
from ..solver.steps import Kind, Step

_LONGEST_WALK = 6  # Steps. The walk ends sooner if a step finds a fox.


class Tutor:
    """The hint on view. One press lights its clues, and the next one settles and explains it.

    While `walking`, a step that the player has taken alone is followed by the next one's clues.
    """

    def __init__(self, solving: Solving, walking: bool) -> None:
        self._solving = solving
        self._built_on: dict[Cell, bool] = {}  # The marks that the hint takes for granted.
        self._sizes: list[tuple[Cell, int, int]] = []  # Each lit bearing's `shortfall`.
        self._settling = False  # The next change of marks is the hint's own.
        self._steps = 0  # How many steps of the walk have been shown.
        self.walking = walking
        self.hint: WrongMark | Step | None = None
        self.explained = False
        self.paid = False  # Whether this hint has been counted.
        if walking:
            self._light()

    @property
    def lit(self) -> tuple[Cell | None, ...]:
        """The clues of the step on view. None is the count of foxes."""
        return self.hint.clues if isinstance(self.hint, Step) else ()

    def press(self) -> dict[Cell, bool | None]:
        """Take a press of Hint, and return the marks to make. A first press makes none."""
        hint = self.hint
        slipped = isinstance(hint, Step) and self._solving.wrong_mark()
        if hint is None or self.explained or slipped:
            self._light()
            return {}
        self.explained = self._settling = True
        if isinstance(hint, WrongMark):
            return {hint.cell: None}
        return {cell: cell in hint.foxes for cell in sorted(hint.foxes | hint.empty)}

    def follow_marks(self) -> None:
        """The marks have changed. Lit clues stay while their step is being worked on."""
        hint, marks = self.hint, self._solving.marks
        if self._settling:
            self._settling = False
            return
        if isinstance(hint, Step) and not self.explained:
            done = all(marks.get(cell) == (cell in hint.foxes) for cell in hint.foxes | hint.empty)
            if done and self.walking and not self._is_last_step():
                self._light()
                return
            if not done and self._built_on.items() <= marks.items() and not self._solving.solved:
                return
        elif isinstance(hint, WrongMark) and hint == self._solving.wrong_mark():
            return
        self.dismiss()

    def dismiss(self) -> None:
        self.hint, self.walking = None, False

    def drawn_on(self, faces: Faces, with_lines: bool) -> Faces:
        """The board with the lit clues, and perhaps their lines of sight."""
        if isinstance(hint := self.hint, WrongMark):
            return faces if self.explained else with_hint(faces, wrong=[hint.cell])
        if hint is None:
            return faces
        if with_lines:
            bearings = [cell for cell in hint.clues if cell][-MOST_PINS:]
            faces = with_pins(faces, {cell: n for n, cell in enumerate(bearings)}, Options().sight)
        settled = hint.foxes | hint.empty if self.explained or hint.kind is Kind.SUPPOSE else ()
        return with_hint(faces, lit=hint.clues, pointed=settled)

    def page(self, _: Language, key: str) -> Page | None:
        """What the panel says of the hint on view. `key` is the name of Hint's key."""
        if (hint := self.hint) is None:
            return None
        if isinstance(hint, WrongMark):
            if self.explained:
                after = _("It is taken off. Marks that you drew from it may be wrong too.")
            else:
                after = _("Change it, or press Hint ({key}) again to take it off.", key=key)
            return Page(_("A wrong mark"), (_(hint.reason), after))
        if self.explained:
            paragraphs = [*self._facts(_), _(hint.reason)]
        else:
            paragraphs = [
                self._question(_, hint),
                *([_how_to_mark(_, hint)] if self.walking else []),
                _("Mark what follows, or press Hint ({key}) to see it done.", key=key),
            ]
        if not self.walking:
            titles = _("Hint: one clue"), _("Hint: two clues"), _("Hint: suppose a fox")
            return Page(titles[hint.kind - 1], tuple(paragraphs))
        if self.explained and self._is_last_step():
            paragraphs.append(_("Now go on alone. Hint ({key}) is always there.", key=key))
        elif self.explained:
            paragraphs.append(_("Press Hint ({key}) for the next step.", key=key))
        elif self._steps == 1:
            paragraphs.insert(0, _rules(_, len(self._solving.puzzle.foxes)))
        return Page(_("Your first puzzle: step {n}", n=self._steps), tuple(paragraphs))

    def _question(self, _: Language, step: Step) -> str:
        names = [cell_name(cell) for cell in step.clues if cell]
        if step.kind is Kind.SUPPOSE:
            return _(
                "Suppose that a fox sat in {cell}. Some of the lit bearings would have all their "
                "foxes. Would there be room for the rest?",
                cell=cell_name(min(step.empty)),
            )
        if not names:
            return _("Look at how many foxes are left, and at the cells with no mark.")
        if len(names) == 2:
            return _(
                "Compare {a} and {b}. How many foxes does each still lack, and which unmarked "
                "cells does only one of them see?",
                a=names[0],
                b=names[1],
            )
        if None not in step.clues and not self._solving.puzzle.numbers[self._sizes[0][0]]:
            return _("{a} is a 0. What does that tell of the cells on its lines?", a=names[0])
        if None in step.clues:
            return _("Compare what {a} still lacks with how many foxes are left.", a=names[0])
        return _(
            "Look at {a}. How many foxes does it still lack, and how many unmarked cells lie on "
            "its lines?",
            a=names[0],
        )

    def _facts(self, _: Language) -> list[str]:
        """How the clues of a comparison stood before it, for the player to check the reason by."""
        lines = (_(shortfall(*size)) for size in self._sizes)
        return list(lines) if len(self.lit) == 2 else []

    def _light(self) -> None:
        self.walking = self.walking and not self._is_last_step()
        self.hint, self.explained, self.paid = self._solving.hint(), False, False
        self._built_on, lacking = dict(self._solving.marks), self._solving.lacking()
        self._sizes = [(at, lacking[at], len(self._solving.unmarked(at))) for at in self.lit if at]
        self._steps += isinstance(self.hint, Step)

    def _is_last_step(self) -> bool:
        found_a_fox = isinstance(self.hint, Step) and bool(self.hint.foxes)
        return found_a_fox or self._steps >= _LONGEST_WALK


def _how_to_mark(_: Language, step: Step) -> str:
    if step.foxes:
        return _("Click a cell to put a fox in it.")
    if step.kind is Kind.ONE_CLUE and None not in step.clues:
        return _("Click the number to cross out all those cells at once.")
    return _("Right-click a cell to cross it out.")


def opening_advice(_: Language, solving: Solving, grade: str) -> tuple[str, ...]:
    """The rules, and the kind of step that this grade adds."""
    by_grade = {
        "easy": _("If a number lacks as many foxes as it sees unmarked cells, each holds a fox."),
        "medium": _("When no number tells more by itself, click two and compare their lines."),
        "hard": _(
            "When comparing two numbers tells no more, try a fox in a cell seen by several "
            "numbers that each need just one more. If that leaves another too little room, the "
            "cell is empty."
        ),
    }
    return (
        _rules(_, len(solving.puzzle.foxes)),
        _(
            "Click a 0, or a number that has all its foxes and has dimmed, to cross out all "
            "else that it sees."
        ),
        by_grade[grade],
        _("You never need to guess."),
    )


def pinned_page(_: Language, solving: Solving, pins: Sequence[Cell]) -> Page:
    """The counting that a player would do with a finger on the screen. It draws no conclusion."""
    lacking = solving.lacking()
    lines = [_(shortfall(cell, lacking[cell], len(solving.unmarked(cell)))) for cell in pins]
    if len(pins) > 1:
        a, b = pins[-2:]
        one, other = solving.unmarked(a), solving.unmarked(b)
        lines.append(
            _(
                "Only {a} sees {first} of those cells, only {b} sees {second}, and both see "
                "{both}.",
                a=cell_name(a),
                b=cell_name(b),
                first=len(one - other),
                second=len(other - one),
                both=len(one & other),
            )
        )
    return Page(_("Pinned numbers"), (*lines, _("Esc takes the pins off.")))


def shortfall(cell: Cell, lacking: int, unmarked: int) -> Message:
    if lacking < 0:
        return Message("The red bearing in {cell} sees too many foxes.", cell=cell_name(cell))
    return Message(
        "{cell} lacks {n}. Unmarked cells on its lines: {room}.",
        cell=cell_name(cell),
        n=lacking,
        room=unmarked,
    )


def _rules(_: Language, foxes: int) -> str:
    return _.plural(
        "Find {n} fox by logic alone. A number counts the foxes in its row, its column and its "
        "diagonals.",
        "Find {n} foxes by logic alone. A number counts the foxes in its row, its column and its "
        "diagonals.",
        foxes,
    )
