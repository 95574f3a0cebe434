"""The round of versus that the project page shows."""

from collections.abc import Iterator

from common.lines import app as lines
from common.lines.versus.rules import VersusRound

from ..stage import Stage
from .lines_versus import wait, watch

_NUMBER, _LEVEL, _RUNGS = 11, 9, (9, 5)


def scenes(stage: Stage[lines.App]) -> Iterator[str]:
    play = VersusRound((_LEVEL, _LEVEL), seed=_NUMBER, rungs=_RUNGS)
    watch(stage, play)
    while play.waiting[1] < 5 and not play.over:
        wait(stage, 100)
    wait(stage, 950)  # The chips have flown, and wait for the right side.
    yield "showcase"
