"""What a mode is, and what the window does for it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, Protocol

from ..locale.language import Language
from ..locale.message import Message
from ..storage.store import Store
from ..ui.jukebox import Jukebox
from ..ui.timer import Slices, Timer
from .grid import Cell
from .keys import Command
from .rules import Options
from .window_view import Display, Screen, SidePanel

if TYPE_CHECKING:
    from ..ui.dialogs.base import Dialog

Commands = dict[Enum, Callable[[], object]]


class Host(Protocol):
    """The window, as a mode sees it. `language` and `screen` are replaced when it is rebuilt."""

    store: Store
    jukebox: Jukebox
    language: Language
    screen: Screen
    mode: "Mode"

    def enter(self, mode: "Mode") -> None:
        """Make this the mode on the screen, and give the board the focus."""

    def back_to_hunt(self) -> None:
        """Enter the classic hunt, as it was left."""

    def deal(self) -> None:
        """Enter the classic hunt with a new game."""

    def show(self) -> None:
        """Draw what the mode displays now."""

    def say(self, remark: Message | None) -> None:
        """Draw, with a remark in place of the mode's status text until the next `say`."""

    def copy(self, result: str) -> None:
        """Put a result on the clipboard, and say so."""

    def key_name(self, action: Enum) -> str:
        """The action's key, as the menus name it."""

    def new_timer(self, action: Callable[[], object]) -> Timer: ...
    def new_slices(self) -> Slices: ...
    def open_dialog(self) -> "Dialog": ...
    def take_focus(self) -> None: ...
    def title(self) -> str: ...


class Mode(ABC):
    """One way of playing. It takes the player's actions, and says what to draw.

    It keeps no widget, since the window may be rebuilt at any moment. After a change it calls
    `host.say`, or `host.show` if the change was not the player's doing.
    """

    help_page = Message("&Rules")  # The title of the page at which Help opens.

    def __init__(self, host: Host) -> None:
        self.host = host

    @abstractmethod
    def display(self) -> Display: ...

    @abstractmethod
    def make_panel(self, screen: Screen) -> SidePanel: ...

    @property
    def panel_owner(self) -> "Mode":
        """The mode whose panel is on view. A review keeps that of its hunt."""
        return self

    def commands(self) -> Commands:
        """The actions of the key table that can be taken now. Menus grey out all others."""
        return {Command.BACK: self.host.back_to_hunt}

    def is_on(self, command: Enum) -> bool:
        """Whether this command's item in the menu has a tick."""
        return False

    def play(self, cell: Cell) -> None:
        """A left click on a cell, or its key."""

    def mark(self, cell: Cell) -> None:
        """A right click on a cell, or its key."""

    def sweep(self, cell: Cell, first: bool) -> None:
        """A drag with the right button has come to a cell."""

    def cross_sight(self, cell: Cell) -> None:
        """The player asks to cross out all that this cell sees."""

    def sight(self, cell: Cell) -> frozenset[Cell]:
        """The cells to tint while the pointer is on this one."""
        return Options().sight(cell)

    def skip(self) -> None:
        """Esc or one of the board's keys is about to be acted on, so a celebration should end."""

    def enter(self) -> None:
        """The mode has come on the screen, perhaps not for the first time."""

    def leave(self) -> None:
        """Another mode takes the screen, so all timers and slices must stop."""

    def save(self) -> None:
        """The window is closing. The display may be gone, so this must not touch Tk."""
