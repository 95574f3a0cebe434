"""The keys of Lines."""

from ..ui.keyboard.table import WINDOW_KEYS, KeyTable


def key_table() -> KeyTable:
    return KeyTable(WINDOW_KEYS)
