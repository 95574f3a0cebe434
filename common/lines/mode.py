"""What every mode offers to the window, and what it may ask of the window in return."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, Protocol

from ..locale.language import Language
from ..locale.message import Message
from ..players.player import Player
from ..players.roster import Players
from ..storage.settings import Settings
from ..storage.store import Store
from ..ui.jukebox import Jukebox
from ..ui.keyboard.table import KeyTable
from .rules import Game
from .screen.canvas import Screen
from .screen.wallpaper import Wallpaper
from .settings import REPEAT_DELAY, REPEAT_PERIOD
from .solo.saved import SavedSolo

if TYPE_CHECKING:
    from ..ui.dialogs.base import Dialog


class Host(Protocol):
    """The window, as a mode sees it. The language may change at any time, so do not keep it."""

    store: Store
    settings: Settings
    players: Players
    shown_player: str  # the name for the screen, or "" while only one person plays
    solo: SavedSolo
    keys: KeyTable
    jukebox: Jukebox
    wallpaper: Wallpaper
    language: Language

    def switch(self, mode: "Mode") -> None:
        """Close the current mode and any that are paused behind it, and show this one."""

    def visit(self, mode: "Mode") -> None:
        """Show this mode over the current one, which is paused until `leave` is called.

        An earlier mode of the same class is closed, together with any shown over it.
        """

    def leave(self) -> None:
        """Close the current mode, and return to the one behind it or to the player's own game."""

    def go_back(self) -> None:
        """Switch to the player's own game, paused."""

    def before_leaving(self, go_on: Callable[[], object]) -> None:
        """Call `go_on` once every mode that a switch would close has agreed to it."""

    def act(self, action: Callable[[], object]) -> None:
        """Advance the mode to the present time, call `action`, and draw the result."""

    def open_dialog(self) -> "Dialog": ...

    def confirm(self, question: str, yes: Callable[[], object], title: str = "") -> None: ...

    def ask_new_game(self) -> None: ...

    def announce_winner(self, after_ms: int = 0) -> None:
        """Open Winners at the latest entry, as soon as nothing else is open."""

    def tell(self, message: Message) -> None: ...

    def offer_name(self, go_on: Callable[[], object]) -> None:
        """`go_on` opens something with saved progress. Anonymous is first offered a name, once."""

    def choose_player(self, player: Player) -> None:
        """Close every mode, after `before_leaving`, and call `Mode.reopen` for this player."""

    def show_players(self) -> None: ...

    def ask_new_player(
        self,
        added: Callable[[Player], object] | None = None,
        cancelled: Callable[[], object] = lambda: None,
    ) -> None:
        """Add a player, who becomes the current one unless `added` is given."""


class Mode(ABC):
    """One way of playing. It has no clock and keeps no widget, so it outlasts a rebuilt screen.

    The window draws it after every call that may have changed it.
    """

    # The kinds of action that its keys stand for. Where two kinds share a key, the earlier wins.
    action_kinds: tuple[type[Enum], ...] = ()
    is_own_game = False  # whether this is the game that is saved and enters Winners
    allows_dialogs = True  # whether a dialog that the player has not asked for may open
    help_topic = "rules"  # the page on which Help opens, by its name in `show_manual`
    game: Game  # the game on the screen, or the first of several

    def __init__(self, host: Host) -> None:
        self.host = host

    @property
    def key_repeat(self) -> tuple[int, int]:
        """The delay before a held key repeats, and the interval between repeats, in ms."""
        return self.host.settings[REPEAT_DELAY], self.host.settings[REPEAT_PERIOD]

    @property
    @abstractmethod
    def running(self) -> bool:
        """Whether it needs frames. While it does not, no timer runs and no time passes."""

    @abstractmethod
    def advance(self, ms: int) -> None:
        """Let time pass. It is called only while the mode is running."""

    @abstractmethod
    def draw(self, screen: Screen) -> None:
        """Open its view on the screen and bring it up to date, with no banner under a dialog."""

    @abstractmethod
    def press(self, action: Enum | None) -> None:
        """Take the action of a key or a menu item. None is a key that stands for no action."""

    def hold(self, action: Enum) -> None:
        """The system repeats this action's key. So it is still down, even after `release`."""

    def release(self, action: Enum) -> None:
        """This action's key has been let go."""

    def click(self, what: Enum) -> None:
        """Take a click on the view: a `Click`, or an action of the view's own."""

    def supports(self, action: Enum) -> bool:
        """Whether the menu item for this action can be chosen now."""
        return isinstance(action, self.action_kinds)

    def pause(self) -> None:
        """The window has lost the focus, or another mode visits. Held keys count as let go."""

    def interrupt(self) -> None:
        """A menu or a dialog is opening."""
        self.pause()

    def before_leaving(self, go_on: Callable[[], object]) -> None:
        """The player is leaving for another game or player, or exiting. Ask if anything is lost."""
        go_on()

    def new_game(self) -> None:
        """Game → New game. By default it leads to a new solo game."""
        self.host.before_leaving(self.host.ask_new_game)

    def reopen(self) -> None:
        """Open the same part of the game for the player who has just been chosen.

        This mode has been closed, and the new player's solo game is on the screen. Switch to a new
        mode or open a dialog, or do nothing to leave them in their solo game.
        """

    def settings_changed(self) -> None:
        """The player has changed the rules in Options → Level."""

    def keys_changed(self) -> None:
        """The player has changed the keys or their repeat in Options → Keys."""

    def come_back(self) -> None:
        """The mode that visited has left. The settings may have changed meanwhile."""
        self.keys_changed()

    def records_changed(self) -> None:
        """A save has ended, and may have brought records from another window or folder."""

    def close(self) -> None:
        """The mode is being replaced. Remove its listeners from games that will live on."""
