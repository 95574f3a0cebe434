"""The game's end of the process that plays the sound effects.

It is separate from the music process, so that a failing effect cannot disturb a tune. It sends one
message, at the start: the reason why there is no sound, or None.
"""

import time
from typing import NamedTuple

from ...child_process import Child
from ...locale.message import Message
from ..effect import Effect
from .child import why_ended


class EffectRequest(NamedTuple):
    """An effect to play, and the time when the game asked for it."""

    time: float
    effect: Effect
    step: int
    volume: int


class EffectsLink:
    """One effects process. No call waits."""

    def __init__(self) -> None:
        self._answers: list[Message | None] = []
        self._child = Child(f"{__package__}.effects_worker", self._answers.append)

    @property
    def ended(self) -> bool:
        return self._child.ended

    @property
    def answered(self) -> bool:
        """Whether `trouble` is known yet."""
        return self.ended or bool(self._answers)

    @property
    def trouble(self) -> Message | None:
        """Why there was no sound at the start."""
        return self._answers[0] if self._answers else why_ended(self._child)

    def play(self, effect: Effect, step: int, volume: int) -> None:
        self._child.send(EffectRequest(time.monotonic(), effect, step, volume))

    def close(self) -> None:
        self._child.kill()
