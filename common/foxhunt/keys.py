"""The keys of Fox Hunt."""

from enum import Enum, auto

from ..ui.keyboard.table import WINDOW_KEYS, KeyTable


class Command(Enum):
    HINT = auto()
    RADAR = auto()
    REVIEW = auto()


def key_table() -> KeyTable:
    return KeyTable(
        {**WINDOW_KEYS, Command.HINT: ("F3",), Command.RADAR: ("F4",), Command.REVIEW: ("F9",)}
    )
