"""The round of versus that the project page shows."""

from collections.abc import Iterator

from common.lines import app as lines
from common.lines.versus.mode import COUNT_MS, COUNTS
from common.lines.versus.rules import Round
from common.lines.versus.saved import Contestant, Terms

from ..stage import Stage
from .lines_versus import begin, wait

_NUMBER, _LEVEL, _STRENGTHS = 11, 9, (3, 2)
_MOMENT_MS = 9400  # Four chips wait for the right side.


def scenes(stage: Stage[lines.App]) -> Iterator[str]:
    play = Round((_LEVEL, _LEVEL), seed=_NUMBER, computers=_STRENGTHS)
    sides = tuple(Contestant(strength, "", _LEVEL) for strength in _STRENGTHS)
    begin(stage, Terms(sides, 3), play)
    stage.tap("Return")
    wait(stage, COUNTS * COUNT_MS)
    wait(stage, _MOMENT_MS)
    yield "showcase"
