"""The panel beside a puzzle: the player, the grades, the waiting puzzles, a page and buttons."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from tkinter import ttk
from typing import NamedTuple

from ...locale.message import Message
from ...ui.keyboard.mnemonics import labelled
from ...ui.keyboard.table import WindowAction
from ...ui.widgets.button_row import Button, ButtonRow
from ...ui.widgets.drop_down import DropDown
from ...ui.widgets.message_pane import MessagePane, Page
from ...ui.widgets.radio_table import RadioTable
from ..daily.result_view import GRADE_LABELS, duration
from ..keys import Command
from ..parts_saved import PuzzleResults
from ..player_view import PlayerRow, PlayerSwitch
from ..puzzles import ALL_GRADES
from ..window_view import Screen, SidePanel


class PuzzleAction(Enum):
    """What only this panel's buttons ask for."""

    CLEAR = "clear"
    DISCARD = "discard"


_BUTTON_ROWS: tuple[dict[Enum, Message], ...] = (
    {
        Command.HINT: Message("H&int"),
        Command.UNDO: Message("&Undo"),
        Command.REDO: Message("Red&o"),
    },
    {
        PuzzleAction.CLEAR: Message("C&lear"),
        PuzzleAction.DISCARD: Message("Di&scard"),
        WindowAction.NEW_GAME: Message("&New puzzle"),
    },
)


class PanelState(NamedTuple):
    """What the panel shows."""

    grade: str
    results: Sequence[PuzzleResults]  # by grade
    others_waiting: int
    page: Page


class PanelCallbacks(NamedTuple):
    """What the panel's controls call."""

    commands: Callable[[], Mapping[Enum, Callable[[], object]]]
    choose_grade: Callable[[str], object]
    waiting: Callable[[], Sequence[Button]]  # Asked each time that the list drops down.
    window: PlayerSwitch


class PuzzlePanel(SidePanel):
    """The puzzle's panel. A button is greyed unless the mode offers its command."""

    def __init__(
        self, screen: Screen, state: Callable[[], PanelState], callbacks: PanelCallbacks
    ) -> None:
        super().__init__(screen)
        _, look, px = self.language, self.look, self.look.px
        self._state, self._callbacks = state, callbacks
        self._offered: Sequence[Button] = ()
        self.player = PlayerRow(self, callbacks.window)
        self.player.pack(fill="x", pady=px(4))
        self.grades = RadioTable(
            self,
            look,
            self.shortcuts,
            (_("Puzzle"), _("Solved"), _("Best time")),
            [_(label) for label in GRADE_LABELS.values()],
            lambda row: callbacks.choose_grade(ALL_GRADES[row]),
        )
        self.grades.pack(fill="x", pady=(px(2), px(4)))
        self._waiting_row = self._make_waiting_row()
        self.pane = MessagePane(self, look)
        self.pane.pack(fill="both", expand=True)
        self.rows = [
            ButtonRow(self, look, self.shortcuts, callbacks.window.take_focus, name=f"buttons{n}")
            for n in range(len(_BUTTON_ROWS))
        ]
        for row in self.rows:
            row.pack(fill="x", pady=(px(4), 0))

    def show(self) -> None:
        _, state, offered = self.language, self._state(), self._callbacks.commands()
        self.player.show()
        figures = [(solved, duration(best) if best else "–") for solved, best in state.results]
        self.grades.show(ALL_GRADES.index(state.grade), figures)
        self._show_waiting(state.others_waiting)
        self.pane.show(state.page)
        for row, labels in zip(self.rows, _BUTTON_ROWS, strict=True):
            row.show([(_(label), offered.get(action)) for action, label in labels.items()])

    def _make_waiting_row(self) -> ttk.Frame:
        row, caption = ttk.Frame(self, name="waiting"), self.language("Con&tinue:")
        label = ttk.Label(row, name="label", **labelled(caption))
        label.pack(side="left", padx=(0, self.look.px(6)))
        self.waiting = DropDown(row, self.look, "list", self._list_waiting)
        self.waiting.state(["readonly"])
        self.waiting.bind("<<ComboboxSelected>>", self._waiting_chosen)
        self.waiting.pack(fill="x", expand=True)
        self.shortcuts.add_control(caption, self.waiting)
        return row

    def _show_waiting(self, count: int) -> None:
        """The row takes up room only if another puzzle is waiting."""
        text = self.language.plural("{n} other puzzle", "{n} other puzzles", count)
        if self.waiting.get() != text:
            self.waiting.set(text)
            if count:
                self._waiting_row.pack(fill="x", before=self.pane, pady=(0, self.look.px(4)))
            else:
                self._waiting_row.pack_forget()

    def _list_waiting(self) -> list[str]:
        self._offered = self._callbacks.waiting()
        return [label for label, _command in self._offered]

    def _waiting_chosen(self, _event: object) -> None:
        place = self.waiting.current()
        self._callbacks.window.take_focus()
        if 0 <= place < len(self._offered) and (command := self._offered[place][1]):
            command()
