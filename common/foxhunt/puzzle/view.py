"""The panel beside a puzzle: the name, the grades, a page that teaches, and the buttons."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import partial
from tkinter import ttk
from typing import Protocol

from ...ui.keyboard.mnemonics import labelled
from ...ui.keyboard.table import WindowAction
from ...ui.widgets.message_pane import MessagePane, Page
from ...ui.widgets.name_field import NameField, Naming
from ...ui.widgets.radio_table import RadioTable
from ..daily.result_view import GRADE_LABELS, duration
from ..keys import Command
from ..puzzles import GRADES
from ..standings_saved import PUZZLES
from ..window_view import Screen, SidePanel
from .saved import PuzzleKeeper


class PuzzleAction(Enum):
    """What only this panel's buttons ask for."""

    CLEAR = "clear"


class Solver(Protocol):
    """The mode, as its panel sees it."""

    keeper: PuzzleKeeper

    def page(self) -> Page: ...
    def commands(self) -> Mapping[Enum, Callable[[], object]]: ...
    def set_name(self, name: str) -> None: ...
    def choose_grade(self, grade: str) -> None: ...


class PuzzlePanel(SidePanel):
    """The puzzle's panel. A button is greyed unless the mode offers its command."""

    def __init__(self, screen: Screen, mode: Solver, naming: Naming) -> None:
        super().__init__(screen)
        _, look = self.language, self.look
        self._mode, self._to_board = mode, naming.done
        self.buttons: dict[Enum, ttk.Button] = {}
        top, caption = ttk.Frame(self, name="top"), _("&Player's name:")
        ttk.Label(top, name="label", **labelled(caption)).pack(side="left", padx=(0, look.px(6)))
        self.name = NameField(top, look, naming, mode.set_name)
        self.name.pack(fill="x", expand=True)
        self.shortcuts.add_control(caption, self.name)
        top.pack(fill="x", pady=look.px(4))
        self.grades = RadioTable(
            self,
            look,
            self.shortcuts,
            (_("Puzzle"), _("Solved"), _("Best time")),
            [_(label) for label in GRADE_LABELS.values()],
            lambda row: mode.choose_grade(GRADES[row]),
        )
        self.grades.pack(fill="x", pady=(look.px(2), look.px(6)))
        self.pane = MessagePane(self, look)
        self.pane.pack(fill="both", expand=True, pady=(0, look.px(2)))
        rows: tuple[dict[Enum, str], ...] = (
            {Command.HINT: _("H&int"), PuzzleAction.CLEAR: _("&Clear the board")},
            {Command.UNDO: _("&Undo"), Command.REDO: _("Red&o")},
            {WindowAction.NEW_GAME: _("&New puzzle"), Command.BACK: _("Back to m&y game")},
        )
        box = ttk.Frame(self, name="buttons")
        box.columnconfigure((0, 1), weight=1, uniform="buttons")
        box.pack(fill="x")
        for row, labels in enumerate(rows):
            for column, (action, label) in enumerate(labels.items()):
                gap = (look.px(2), 0) if column else (0, look.px(2))
                button = self._button(box, action, label)
                button.grid(row=row, column=column, sticky="ew", padx=gap, pady=(look.px(4), 0))

    def show(self) -> None:
        keeper, offered = self._mode.keeper, self._mode.commands()
        self.name.show(keeper.name)
        standing = PUZZLES.of(keeper.records, keeper.name)
        figures = [(solved, duration(best) if best else "–") for solved, best in standing]
        self.grades.show(GRADES.index(keeper.sitting.grade), figures)
        self.pane.show(self._mode.page())
        for action, button in self.buttons.items():
            if button.instate(["disabled"]) == (action in offered):
                button.state(["!disabled" if action in offered else "disabled"])

    def ask_for_name(self) -> None:
        self.name.focus_set()

    def _button(self, parent: ttk.Frame, action: Enum, label: str) -> ttk.Button:
        button = self.buttons[action] = ttk.Button(
            parent, name=action.name.lower(), command=partial(self._run, action), **labelled(label)
        )
        self.shortcuts.add_control(label, button)
        return button

    def _run(self, action: Enum) -> None:
        self._to_board()
        self._mode.commands()[action]()
