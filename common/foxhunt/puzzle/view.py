"""The panel beside a puzzle: the player, the grades, the waiting puzzles, a page and buttons."""

from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import NamedTuple, Protocol

from ...ui.keyboard.mnemonics import labelled
from ...ui.widgets.button_row import Button, ButtonRow
from ...ui.widgets.drop_down import DropDown
from ...ui.widgets.message_pane import MessagePane, Page
from ...ui.widgets.radio_table import RadioTable
from ..daily.result_view import GRADE_LABELS
from ..player_view import PlayerRow, PlayerSwitch
from ..window_view import Screen, SidePanel
from .saved import VARIANTS

_GRADES = tuple(VARIANTS)  # The trail comes first.


class PuzzlePanelState(NamedTuple):
    """What the panel shows."""

    grade: str | None  # A daily puzzle belongs to no row of the table.
    page: Page
    buttons: Sequence[Sequence[Button]]  # Two rows at most.


class OtherPuzzles(Protocol):
    """What the upper part of the panel shows and calls."""

    window: PlayerSwitch
    others_waiting: int

    def figures(self) -> Sequence[Sequence[object]]: ...
    def waiting(self) -> Sequence[Button]: ...
    def choose(self, grade: str) -> None: ...


class PuzzlePanel(SidePanel):
    """The panel of a puzzle, and of the trail's map."""

    def __init__(
        self, screen: Screen, choice: OtherPuzzles, state: Callable[[], PuzzlePanelState]
    ) -> None:
        super().__init__(screen)
        _, look, px = self.language, self.look, self.look.px
        self._state, self._choice = state, choice
        self._offered: Sequence[Button] = ()
        self.player = PlayerRow(self, choice.window)
        self.player.pack(fill="x", pady=(0, px(4)))
        self.grades = RadioTable(
            self,
            look,
            self.shortcuts,
            (_("Puzzles"), _("Solved"), _("Best time")),
            [_("T&rail"), *map(_, GRADE_LABELS.values())],
            lambda row: choice.choose(_GRADES[row]),
        )
        self.grades.pack(fill="x", pady=(0, px(4)))
        self._waiting_row = self._make_waiting_row()
        self.pane = MessagePane(self, look)
        self.pane.pack(fill="both", expand=True)
        self.rows = [
            ButtonRow(self, look, self.shortcuts, choice.window.take_focus, name=f"buttons{n}")
            for n in range(2)
        ]
        for row in self.rows:
            row.pack(fill="x", pady=(px(3), 0))

    def show(self) -> None:
        state = self._state()
        self.player.show()
        self.grades.show(_GRADES.index(state.grade) if state.grade else -1, self._choice.figures())
        self._show_waiting(self._choice.others_waiting)
        self.pane.show(state.page)
        for row, buttons in zip(self.rows, [*state.buttons, (), ()], strict=False):
            row.show(buttons)

    def _make_waiting_row(self) -> ttk.Frame:
        row, caption = ttk.Frame(self, name="waiting"), self.language("&Continue:")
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
        self._offered = self._choice.waiting()
        return [label for label, _command in self._offered]

    def _waiting_chosen(self, _event: object) -> None:
        place = self.waiting.current()
        self._choice.window.take_focus()
        if 0 <= place < len(self._offered) and (command := self._offered[place][1]):
            command()
