"""Proofs of a fox in a hunt, by the same steps that solve a puzzle."""

from collections.abc import Generator
from typing import NamedTuple

from ...locale.message import Message
from ..grid import CELLS, Cell, cell_name
from ..rules import View
from .clues import Clue, bits_of, cells_of, clues_by_cell
from .sentences import joined
from .steps import Clues, Kind, Step, after, next_step, settling

_CROSSES = Message("The numbers in black frames show that the cells with a white cross are empty.")
_ZEROS = Message("Each cell with a white cross is empty, because a zero in a black frame sees it.")


class Proof(NamedTuple):
    """Why `cell` must hold a fox.

    `numbers` are the open cells to highlight. With the count of foxes left they prove it, and
    each is needed. `empty` are the cells that the last step would have to count, had these
    numbers not ruled them out first, and `empty_reason` says how they do. `step` is that last step.
    `reason` is short enough for the status line.
    """

    cell: Cell
    numbers: frozenset[Cell]
    empty: frozenset[Cell]
    empty_reason: Message
    reason: Message
    step: Step
    counts_caught_foxes: bool

    def argument(self, with_crosses: bool, with_shading: bool = False) -> Message:
        """The whole proof, for a board that may show the `empty` cells as crossed or shaded."""
        sentences = [self.step.reason]
        if with_crosses:
            sentences.insert(0, self.empty_reason)
        if with_shading:
            sentences.insert(0, Message("The striped cells have no foxes."))
        if self.counts_caught_foxes:
            sentences.insert(0, Message("First subtract the foxes that you have caught."))
        return joined(*sentences)


def proving(view: View) -> Generator[None, None, Proof | None]:
    """Look for a proof in slices, by the simplest kind of step that gives one."""
    clues = clues_by_cell(view)
    for hardest in Kind:
        if (yield from _proves_a_fox(clues, hardest)):
            break
    else:
        return None

    # Large numbers with many cells are the hardest to read, so try to drop those first.
    bearings = [cell for cell in CELLS if cell in clues]
    for cell in sorted(bearings, key=lambda at: (-clues[at].foxes, -clues[at].cells.bit_count())):
        fewer = {source: clue for source, clue in clues.items() if source != cell}
        if (yield from _proves_a_fox(fewer, hardest)):
            clues = fewer

    rest, empty = clues, 0
    while (step := next_step(rest)) and not step.foxes:
        empty |= bits_of(step.empty)
        rest = after(rest, 0, empty)
        yield
    assert step, "`next_step` reaches every cell that `settling` does"
    empty &= clues[step.clues[0]].cells
    if step.kind is Kind.TWO_CLUES:
        empty &= ~clues[step.clues[1]].cells
    fox = min(step.foxes, key=CELLS.index)
    numbers = frozenset(source for source in clues if source)
    reason = Message("The highlighted numbers prove a fox in {cell}.", cell=cell_name(fox))
    if not numbers:
        reason = step.reason
    stale = _count_caught_foxes(view, numbers)
    framed = [clues[cell] for cell in numbers - set(step.clues)]
    by_zeros = not stale and _zeros_see(cells_of(empty), framed)
    return Proof(
        fox, numbers, cells_of(empty), _ZEROS if by_zeros else _CROSSES, reason, step, stale
    )


def _zeros_see(cells: frozenset[Cell], clues: list[Clue]) -> bool:
    """Whether all these clues are zeros, and each of the cells is seen by one of them."""
    seen = {cell for clue in clues for cell in cells_of(clue.cells)}
    return cells <= seen and not any(clue.foxes for clue in clues)


def _proves_a_fox(clues: Clues, hardest: Kind) -> Generator[None, None, bool]:
    yield
    for _, foxes, _ in settling(clues.values(), hardest):
        if foxes:
            return True
        yield
    return False


def _count_caught_foxes(view: View, numbers: frozenset[Cell]) -> bool:
    """Whether any of these numbers, as the board shows it, still counts a fox that is caught."""
    if view.options.update_bearings:
        return False
    shown = {reading.cell: reading.bearing for reading in view.readings}
    clues = clues_by_cell(view)
    return any(shown[cell] != clues[cell].foxes for cell in numbers)
