"""What a mode and its session are, and what the window does for them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, Protocol, TypeVar

from ..locale.language import Language
from ..locale.message import Message
from ..players.player import Player
from ..players.roster import Players
from ..players.saved_games import SavedGame
from ..storage.store import Store
from ..ui.jukebox import Jukebox
from ..ui.timer import Slices, Timer
from .grid import Cell
from .keys import Command, Tab
from .rules import Options
from .window_view import Display, Screen, SidePanel

if TYPE_CHECKING:
    from ..ui.dialogs.base import Dialog

Commands = dict[Enum, Callable[[], object]]
T = TypeVar("T")


class Host(Protocol):
    """The window, as a mode sees it. `language` is replaced when the window is rebuilt."""

    store: Store
    players: Players
    jukebox: Jukebox
    language: Language

    @property
    def cursor(self) -> Cell:
        """Where the keyboard's cursor is on the board."""

    @property
    def is_springing(self) -> bool:
        """Whether a fox is jumping out of a cell. Any key or click ends that."""

    def enter(self, mode: "Mode") -> None:
        """Put this mode on the screen.

        If the window still has a mode for the same saved game, it uses that one, so Undo survives.
        """

    def resume(self, saved: SavedGame) -> bool:
        """Open this game as it is stored now. Returns False if it is not unfinished."""

    def open_tab(self, tab: Tab) -> None:
        """Do what a click on this tab does."""

    def open_puzzle(self, number: int, variant: int) -> None:
        """Start or continue a puzzle. `variant` is as in a saved one. The trail's 0 is its map."""

    def open_duel(self, number: int | None) -> None:
        """Continue the duel with this number, or start a new one."""

    def back_to_hunt(self) -> None:
        """Enter the classic hunt, as it was left."""

    def deal(self) -> None:
        """Enter the classic hunt with a new game."""

    def show(self) -> None:
        """Draw what the mode displays now."""

    def say(self, remark: Message | None) -> None:
        """Draw, with a remark in place of the mode's status text until the next `say`."""

    def spring(self, cell: Cell, run: int = 1) -> None:
        """Make the fox in this cell jump. `run` is the number of catches in a row."""

    def copy(self, result: str) -> None:
        """Put a result on the clipboard, and say so."""

    def key_name(self, action: Enum) -> str:
        """The action's key, as the menus name it."""

    def unless_it_spoils(self, number: int, foxes: int, action: Callable[[], object]) -> None:
        """Call `action`, but ask first if this is the board of an unplayed daily hunt."""

    def focus_name_field(self) -> None: ...
    def offer_name(self, go_on: Callable[[], object]) -> None: ...
    def choose_player(self, player: Player) -> None: ...
    def ask_new_player(self, added: Callable[[Player], object] | None = None) -> None: ...
    def new_timer(self, action: Callable[[], object]) -> Timer: ...
    def new_slices(self) -> Slices: ...
    def open_dialog(self) -> "Dialog": ...

    def confirm(self, question: str, yes: Callable[[], object], title: str = "") -> None: ...
    def take_focus(self) -> None: ...
    def title(self) -> str: ...


class Session(ABC):
    """What kind of game a mode is playing: classic, daily, a challenge and so on.

    It loads, saves and finishes the game, names it, and says what comes next.
    """

    tab = Tab.HUNT
    help_page = Message("&Rules")  # The title of the page at which Help opens.

    def __init__(self, host: Host, saved: SavedGame) -> None:
        self.host = host
        self.saved = saved

    @abstractmethod
    def note(self) -> str:
        """The game's name, in two short lines for the corner of the status line."""

    @abstractmethod
    def new_game(self) -> None:
        """The player asks for the next game."""

    @abstractmethod
    def reopen(self) -> None:
        """The current player has changed. Show this part of the game as they left it."""

    def reload(self) -> None:
        """Load the newer state that another window or a merge has saved."""
        if not self.host.resume(self.saved):
            self.reopen()

    def notices(self) -> list[str]:
        """What the status line should say now in place of the usual advice, if anything."""
        return []

    def verdict(self) -> list[str]:
        """What to say about the result when the game has been won."""
        return []

    def load(self, read: Callable[[bytes], T]) -> T | None:
        """The saved game, if there is one. `read` raises ValueError for damaged data."""
        return self.saved.load(read, self.host.store.tell)


class Mode(ABC):
    """One way of playing. It takes the player's actions, and says what to draw.

    It keeps no widget, since the window may be rebuilt at any moment. After a change it calls
    `host.say`, or `host.show` if the change was not the player's doing.
    """

    session: Session

    def __init__(self, host: Host) -> None:
        self.host = host

    @abstractmethod
    def display(self) -> Display: ...

    @abstractmethod
    def make_panel(self, screen: Screen) -> SidePanel: ...

    @property
    def panel_owner(self) -> "Mode":
        """The mode whose panel and session are on view. A review keeps those of its hunt."""
        return self

    @property
    def help_page(self) -> Message:
        return self.session.help_page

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

    def visibility_changed(self, visible: bool) -> None:
        """The window has been minimised, or restored."""

    def leave(self) -> None:
        """The mode goes off the screen, so all timers and slices must stop. It may come twice."""

    def save(self) -> None:
        """The window is closing. The display may be gone, so this must not touch Tk."""
