"""Which keys do what. Each game has one table, and everything that names a key reads it."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TypeVar

from ...locale.language import Language
from .names import Key, key_label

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

    def recognise(self, key: Key) -> Key:
        """The key under its second name, if only that one is in the table."""
        used = {name for names in self.values() for name in names}
        if key.name == key.bare and key.bare not in used and key.second_name in used:
            return key._replace(known_as=key.second_name)
        return key

    def label(self, _: Language, *actions: Enum) -> str:
        """The first key of each action, for a banner or a sentence: "F3", or "←, →"."""
        return ", ".join(key_label(_, self[action][0]) for action in actions)

    def all_labels(self, _: Language, *actions: Enum) -> str:
        """Every key of these actions, for Help: "Space, Enter", or "Ctrl+← ↑ → ↓"."""
        labels = [", ".join(key_label(_, key) for key in self[action]) for action in actions]
        modifier = labels[0][:-1]
        if modifier.endswith("+") and all(label[:-1] == modifier for label in labels):
            return modifier + " ".join(label[-1] for label in labels)
        return " ".join(labels)
