"""Selected numbers and the arguments of hints: their colours on the board and in the text."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from ...locale.language import Language
from ...ui.widgets.message_pane import Page, Swatch
from ..board.cell_looks import (
    FIRST,
    SECOND,
    Face,
    Faces,
    Tally,
    ghost,
    refuted,
    supposed,
    with_colour,
)
from ..board.tiles import SELECTION_COLOURS
from ..grid import Cell, cell_name

if TYPE_CHECKING:
    from ..solver.steps import Source, Step


class Selection(dict[Cell, int]):
    """The selected numbers, oldest first, each with its colour."""

    def toggle(self, cell: Cell) -> None:
        """A third number takes the place of the older one."""
        if self.pop(cell, None) is None:
            if len(self) == len(SELECTION_COLOURS):
                del self[next(iter(self))]
            self[cell] = SECOND if FIRST in self.values() else FIRST

    def drawn_on(
        self, faces: Mapping[Cell, Face], sight: Callable[[Cell], Iterable[Cell]]
    ) -> Faces:
        shown = dict(faces)
        for number, colour in self.items():
            undecided = [cell for cell in sight(number) if faces[cell].undecided]
            shown = with_colour(shown, colour, [number, *undecided])
        return shown

    def page(self, _: Language, shown: Mapping[Cell, Face]) -> Page | None:
        """Counts the cells that `drawn_on` has coloured. It draws no conclusion."""
        if not self:
            return None
        numbers = sorted(self, key=self.__getitem__)
        lines = [
            shortfall(_, cell, needs)
            for cell in numbers
            if (needs := shown[cell].needs) is not None
        ]
        if len(self) == 1:
            lines.append(_("Select a second number to compare them. Esc clears the selection."))
        else:
            lines.append(_("Esc clears the selection."))
        seen = {
            number: {c for c, face in shown.items() if self[number] in face.colours} - self.keys()
            for number in numbers
        }
        return Page(
            _("Undecided cells"),
            tuple(lines),
            highlights=_highlights(self),
            swatches=_swatches(_, self, seen),
        )


def shortfall(_: Language, number: Cell, needs: int) -> str:
    name = cell_name(number)
    if needs < 0:
        return _("{cell} sees too many foxes.", cell=name)
    if not needs:
        return _("{a} needs no more foxes.", a=name)
    return _.plural("{a} needs {n} more fox.", "{a} needs {n} more foxes.", needs, a=name)


def clue_colours(step: "Step") -> "dict[Source, int]":
    """The count of foxes always has the second colour.

    In a supposition, all the numbers that the fox would complete share the first.
    """
    if None in step.clues:
        return {source: FIRST if source else SECOND for source in step.clues}
    *others, last = step.clues
    return dict.fromkeys(others, FIRST) | {last: SECOND if others else FIRST}


def with_step(faces: Mapping[Cell, Face], step: "Step", explained: bool) -> Faces:
    """The board with a step's clues selected, and with its whole argument once `explained`."""
    shown, colours = dict(faces), clue_colours(step)
    for source, cells in zip(step.clues, step.undecided, strict=True):
        if source is None:  # It sees every cell, so only those that it has alone are coloured.
            cells = cells.difference(*(other for other in step.undecided if other is not cells))
        if explained and step.ghost and source not in step.failing:
            cells &= {step.ghost, *step.crosses}  # Its other cells play no part in the argument.
        coloured = [cell for cell in cells if not faces[cell].open] + ([source] if source else [])
        shown = with_colour(shown, colours[source], coloured)
    proposed = dict.fromkeys(step.foxes, True) | dict.fromkeys(step.empty, False)
    if step.ghost:
        proposed = {step.ghost: True} | dict.fromkeys(step.crosses if explained else (), False)
    elif not explained:
        return shown
    for cell, fox in proposed.items():
        if faces[cell].sprite is None:
            shown[cell] = supposed(shown[cell], fox) if step.ghost else ghost(shown[cell], fox)
    if explained and step.ghost:
        if faces[step.ghost].sprite is None:
            shown[step.ghost] = refuted(shown[step.ghost])
        for number in filter(None, step.clues[:-1]):
            shown[number] = shown[number]._replace(needs=0)
        for number in filter(None, step.failing):
            shown[number] = shown[number]._replace(tally=Tally.BROKEN)
    return shown


def step_page(_: Language, step: "Step", explained: bool, advice: Iterable[str]) -> Page:
    """A step's question, or its argument with a sentence to a line, and then some `advice`."""
    from ..solver.steps import Kind

    if step.ghost:
        title = _("Hint: suppose")
    elif None in step.clues:
        title = _("Hint: the foxes left")
    else:
        title = _("Hint: one number") if step.kind is Kind.ONE_CLUE else _("Hint: compare")
    text = _(step.reason if explained else step.question).replace(". ", ".\n")
    colours = {source: colour for source, colour in clue_colours(step).items() if source}
    highlights = _highlights(colours)
    if None in step.clues:  # Every sentence about the count of foxes has these words in it.
        highlights += ((_("left to find"), SELECTION_COLOURS[clue_colours(step)[None]]),)
    return Page(title, (text, *advice), "", highlights)


def _highlights(colours: Mapping[Cell, int]) -> tuple[tuple[str, str], ...]:
    return tuple((cell_name(cell), SELECTION_COLOURS[n]) for cell, n in colours.items())


def _swatches(
    _: Language, colours: Mapping[Cell, int], seen: Mapping[Cell, set[Cell]]
) -> tuple[Swatch, ...]:
    """How many cells only the first number sees, how many both see, and only the second."""

    def count(cells: set[Cell]) -> str:
        return _.plural("{n} cell", "{n} cells", len(cells))

    if len(seen) == 1:
        ((number, cells),) = seen.items()
        caption = _("Seen by {cell}", cell=cell_name(number))
        return (Swatch((SELECTION_COLOURS[colours[number]],), count(cells), caption),)
    (a, one), (b, other) = seen.items()
    return (
        Swatch(SELECTION_COLOURS[:1], count(one - other), _("Only {cell} sees", cell=cell_name(a))),
        Swatch(SELECTION_COLOURS, count(one & other), _("Both see")),
        Swatch(SELECTION_COLOURS[1:], count(other - one), _("Only {cell} sees", cell=cell_name(b))),
    )
