"""Options → Keys."""

import tkinter as tk
from collections.abc import Callable
from enum import Enum
from functools import partial
from tkinter import ttk

from ...key_spelling import can_be_chosen
from ...locale.message import Message, Refusal
from ...storage.settings import Settings
from ...ui.dialogs.base import Dialog
from ...ui.dialogs.controls import Group, Text
from ...ui.dialogs.layout import Box
from ...ui.dialogs.standard import NumberField
from ...ui.keyboard.events import Key, bind_key
from ...ui.keyboard.names import key_label
from ...ui.keyboard.table import KeyTable
from ..keys import ONE_PLAYER, STEERING, TWO_PLAYERS, LeftPlayer, Pausing, RightPlayer
from ..settings import REPEAT_DELAY, REPEAT_DELAYS, REPEAT_PERIOD, REPEAT_PERIODS

_PAGES: tuple[tuple[Enum, ...], ...] = (STEERING, (*LeftPlayer,), (*RightPlayer,))
_SETTINGS = {**ONE_PLAYER, **TWO_PLAYERS}
_NOTE_WIDTH = 350


def _action_names() -> list[Message]:
    """In the order of each page."""
    return [
        Message("Move left"),
        Message("Move right"),
        Message("Move down"),
        Message("Rotate right"),
        Message("Rotate left"),
        Message("Drop"),
    ]


def _name(action: Enum) -> Message:
    """What a message calls this action, with its player if there are two."""
    name = next(_action_names()[page.index(action)] for page in _PAGES if action in page)
    if isinstance(action, LeftPlayer):
        return Message("“{action}” of the left player", action=name)
    if isinstance(action, RightPlayer):
        return Message("“{action}” of the right player", action=name)
    return Message("“{action}”", action=name)


class KeysDialog:
    """The Keys dialog, with a page for each player. A key is changed by pressing the new one."""

    def __init__(
        self, dialog: Dialog, settings: Settings, table: KeyTable, applied: Callable[[], None]
    ) -> None:
        _ = dialog.language
        self._dialog, self._settings, self._table, self._applied = dialog, settings, table, applied
        self._keys = {action: list(table[action]) for action in _SETTINGS}
        self._page = tk.IntVar(dialog.canvas, 0)
        self._buttons: dict[tuple[int, int], ttk.Button] = {}  # by row and column
        self._waiting: tuple[int, int] | None = None  # the button that waits for its new key
        titles = _("&One player"), _("&Left player"), _("&Right player")
        tabs = [dialog.tab(title, self._page, n) for n, title in enumerate(titles)]
        columns = range(max(2, *map(len, self._keys.values())))
        rows = [
            [Text(dialog, _(name)), dialog.row(*(self._button(row, n) for n in columns), gap=2)]
            for row, name in enumerate(_action_names())
        ]
        self._delay = NumberField(
            dialog, _("&Delay, ms:"), settings[REPEAT_DELAY], REPEAT_DELAYS, 44
        )
        self._period = NumberField(
            dialog, _("&Interval, ms:"), settings[REPEAT_PERIOD], REPEAT_PERIODS, 44
        )
        repeat = dialog.row(dialog.row(*self._delay.row), dialog.row(*self._period.row), gap=16)
        self._note = dialog.note(width=_NOTE_WIDTH, lines=2)
        body = dialog.column(
            dialog.row(*tabs, gap=2),
            dialog.grid(rows, gap=2, align=("left", "right")),
            self._note,
            Group(dialog, _("When a key is held down"), repeat),
            dialog.row(dialog.button(_("Restore de&faults"), self._restore_defaults)),
        )
        dialog.watch(self._page, self._show)
        self._show()
        dialog.show(_("Keys"), body, self._keep)

    @property
    def _actions(self) -> tuple[Enum, ...]:
        return _PAGES[self._page.get()]

    def _button(self, row: int, column: int) -> Box:
        control = self._dialog.button("", partial(self._show, (row, column)))
        button = self._buttons[row, column] = control.widget
        bind_key(button, str(button), "<KeyPress>", self._take)
        button.bind("<FocusOut>", lambda _event: self._stop_waiting(row, column))
        return control

    def _stop_waiting(self, row: int, column: int) -> None:
        if self._waiting == (row, column):
            self._show()

    def _show(self, waiting: tuple[int, int] | None = None) -> None:
        _, self._waiting = self._dialog.language, waiting
        for (row, column), button in self._buttons.items():
            keys = self._keys[self._actions[row]]
            label = key_label(_, keys[column]) if column < len(keys) else ""
            button.configure(text="?" if (row, column) == waiting else label)
        if waiting:
            self._buttons[waiting].focus_set()
            note = _(
                "Press the new key. To remove this key, press Backspace. To cancel, press Esc."
            )
        elif self._page.get():
            note = _("These keys are used when two people play. Click a key to change it.")
        else:
            note = _("Click a key to change it. Pause, P, Esc and Enter cannot be changed.")
        self._note.set(note)

    def _take(self, pressed: Key) -> bool:
        """While a button waits for its new key, the dialog gets no keys."""
        if not self._waiting:
            return False
        (row, column), key = self._waiting, pressed.bare
        action = self._actions[row]
        keys = self._keys[action]
        if key == "BackSpace":
            del keys[column : column + 1]
        elif key != "Escape" and key not in keys:
            if objection := self._objection(key, action):
                self._dialog.complain(objection)
                return True
            keys[column : column + 1] = [key]
        self._show()
        return True

    def _objection(self, key: str, action: Enum) -> Message | None:
        label = key_label(self._dialog.language, key)
        if self._table.action(key, Pausing):
            return Message(
                "{key} is reserved for pausing and resuming. Press another key.", key=label
            )
        if not can_be_chosen(key):
            return Message("That key cannot be used. Try a letter, a digit, an arrow or Shift.")
        for other in ONE_PLAYER if action in ONE_PLAYER else TWO_PLAYERS:
            if key in self._keys[other]:
                return Message(
                    "{key} is already used for {action}. Press another key.",
                    key=label,
                    action=_name(other),
                )
        return None

    def _restore_defaults(self) -> None:
        self._keys = {action: list(setting.default) for action, setting in _SETTINGS.items()}
        self._delay.variable.set(str(REPEAT_DELAY.default))
        self._period.variable.set(str(REPEAT_PERIOD.default))
        self._show()

    def _keep(self) -> None:
        for action, keys in self._keys.items():
            if not keys:
                raise Refusal(Message("Choose a key for {action}.", action=_name(action)))
        delay, period = self._delay.read(), self._period.read()
        self._settings[REPEAT_DELAY], self._settings[REPEAT_PERIOD] = delay, period
        for action, setting in _SETTINGS.items():
            self._settings[setting] = self._table[action] = tuple(self._keys[action])
        self._applied()
