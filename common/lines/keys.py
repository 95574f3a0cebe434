"""Held keys, repeated by the game's own time and not by the system."""

from .rules import Action, Game

FIRST_REPEAT_MS = 170
REPEAT_MS = 60
DOWN_MS = 33


class Keys:
    """Stands between a keyboard and a game: tell it of each press and release, and of time."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._sideways: list[Action] = []  # held directions; the last one wins
        self._due: dict[Action, int] = {}  # ms until each repeating key acts again
        self._down_move = 0

    def press(self, action: Action) -> None:
        """Acts at once, so that the shortest tap counts."""
        if action in (Action.LEFT, Action.RIGHT):
            self.release(action)
            for other in self._sideways:
                self._due.pop(other, None)
            self._sideways.append(action)
            self._due[action] = FIRST_REPEAT_MS
        elif action is Action.DOWN:
            self._down_move = self.game.moves
            self._due[action] = DOWN_MS
        self.game.act(action)

    def release(self, action: Action) -> None:
        self._due.pop(action, None)
        if action in self._sideways:
            self._sideways.remove(action)
            if self._sideways:
                self._due.setdefault(self._sideways[-1], REPEAT_MS)

    def release_all(self) -> None:
        self._sideways.clear()
        self._due.clear()

    def advance(self, ms: int) -> None:
        """Let time pass in the game, with each repeat at its own moment."""
        while ms > 0:
            step = min([ms, *self._due.values()])
            ms -= step
            self.game.advance(step)
            if self.game.moves != self._down_move:  # each pair needs a fresh press
                self._due.pop(Action.DOWN, None)
            for action in self._due:
                self._due[action] -= step
                if self._due[action] == 0:
                    self._due[action] = DOWN_MS if action is Action.DOWN else REPEAT_MS
                    self.game.act(action)
