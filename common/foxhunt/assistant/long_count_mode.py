"""Radar's longer count, in a child process of low priority. Both ends are here.

The count takes seconds and hundreds of megabytes. A process can be killed the moment a move is
made, and gives all its memory back.
"""

from ...child_process import Child, Parent
from ..rules import View
from ..solver import Chances, chances


class LongCount:
    """One count. Once it is `done`, `exact` holds the chances, or None if the count failed."""

    def __init__(self, view: View) -> None:
        self.exact: Chances | None = None
        self.child = Child(__name__, self._receive, low_priority=True)
        self.child.send(view)

    @property
    def done(self) -> bool:
        return self.child.ended

    def drop(self) -> None:
        self.child.kill()

    def _receive(self, counted: Chances) -> None:
        self.exact = counted if counted.exact else None


def serve(game: Parent) -> None:
    [view] = game.receive()
    game.send(chances(view, thorough=True))
