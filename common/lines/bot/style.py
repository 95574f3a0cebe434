"""A computer player's preferences, beyond clearing its field."""

from typing import NamedTuple

from .bitboard import Sketch
from .evaluation import CLEARED, LOST, work_left


class Style(NamedTuple):
    """Bonuses that are subtracted from a field's `work_left`, where a target costs about 800."""

    shortlist: int = 2  # how many of the best places are tried with the next pair too
    any_line: int = 0  # for a move that burns anything at all
    extra_chip: int = 0  # for each chip that it burns beyond one shortest line
    extra_wave: int = 0  # for each of its waves after the first
    ready_chain: int = 0  # for each later wave of a chain that one more chip would set off
    noise: int = 0  # the most random noise that is added to a rating

    def burn(self, landed: Sketch, min_run: int) -> tuple[Sketch, int]:
        """The field once its waves have burnt, and this style's bonus for them."""
        at_rest, waves = landed.burn(min_run)
        if not waves:
            return at_rest, 0
        extra = (landed.filled.bit_count() - at_rest.filled.bit_count()) - min_run
        return at_rest, self.any_line + self.extra_chip * extra + self.extra_wave * (waves - 1)

    def rate(self, landed: Sketch, min_run: int) -> int:
        """The rating of a field in which a pair has just landed. Lower is better."""
        at_rest, bonus = self.burn(landed, min_run)
        work = work_left(at_rest, min_run)
        if work in (CLEARED, LOST):
            return work
        if self.ready_chain:
            waves = (field.burn(min_run)[1] for field in at_rest.triggers(min_run))
            bonus += self.ready_chain * (max(waves, default=1) - 1)
        return work - bonus


PLAIN = Style()
