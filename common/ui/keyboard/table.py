"""Which keys do what. Each game has one table, and everything that names a key reads it."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TypeVar

A = TypeVar("A", bound=Enum)


class WindowAction(Enum):
    """What a key can do in the window of either game."""

    HELP = auto()
    NEW_GAME = auto()
    NUMBERED_GAME = auto()
    RECORDS = auto()
    EXIT = auto()
    PLAY_MUSIC = auto()
    STOP_MUSIC = auto()
    PREVIOUS_TUNE = auto()
    NEXT_TUNE = auto()
    SOUND_EFFECTS = auto()
    FULL_SCREEN = auto()


WINDOW_KEYS: Mapping[Enum, tuple[str, ...]] = {
    WindowAction.HELP: ("F1",),
    WindowAction.NEW_GAME: ("F2",),
    WindowAction.NUMBERED_GAME: ("Ctrl+G",),
    WindowAction.RECORDS: ("Ctrl+R",),
    WindowAction.EXIT: ("Ctrl+Q",),
    WindowAction.PLAY_MUSIC: ("F5",),
    WindowAction.STOP_MUSIC: ("F6",),
    WindowAction.PREVIOUS_TUNE: ("F7",),
    WindowAction.NEXT_TUNE: ("F8",),
    WindowAction.SOUND_EFFECTS: ("F12",),
    WindowAction.FULL_SCREEN: ("F11", "Alt+Return"),
}


class KeyTable(dict[Enum, tuple[str, ...]]):
    """A game's actions, each with its keys as `Key.name` gives them. Menus show the first key."""

    def action(self, key: str, kind: type[A]) -> A | None:
        """The action of this kind that the key stands for.

        One key may serve several kinds, since each mode asks only for those that it knows.
        """
        return next((action for action in kind if key in self.get(action, ())), None)
