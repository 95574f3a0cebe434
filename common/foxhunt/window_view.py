"""The content of the window: the board, the strips round it, and a mode's panel beside it."""

from collections.abc import Callable, Mapping, Sequence
from tkinter import ttk
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..dice import GAME_NUMBERS
from ..locale.language import Language
from ..ui.keyboard.mnemonics import Shortcuts
from ..ui.theme.look import Look
from ..ui.widgets.message_pane import MessagePane, Page
from .board.cell_looks import Face
from .board.status_bars import Button, Count, Counters, Status, Strip
from .board.widget import Board
from .grid import Cell
from .keys import Tab
from .tabs_view import Tabs

if TYPE_CHECKING:
    from .board.card import Card, CardView


class Display(NamedTuple):
    """All that a mode wants on the screen, apart from its panel. The texts are translated."""

    faces: Mapping[Cell, Face]
    counts: Sequence[Count]  # above the board
    headline: str  # under the board
    buttons: Sequence[Button]  # beside the headline
    status: str  # two lines at most
    note: str  # what kind of game this is, in two short lines at most
    best: Cell | None = None  # has a green ring
    played: Cell | None = None  # has a blue ring, in place of the cursor
    card: "Card | None" = None  # lies on the board
    page: Page | None = None  # lies over the lower part of the panel


class SidePanel(ttk.Frame):
    """The base of the panels to the right of the board. `shortcuts` takes their Alt+letter keys."""

    def __init__(self, screen: "Screen") -> None:
        # Tk never frees a widget's name, so a mode's panel has the same one each time. The classic
        # panel is made first, and stays beside it.
        super().__init__(screen.side, name=f"panel{len(screen.side.children)}")
        self.look, self.language = screen.look, screen.language
        self.shortcuts = Shortcuts()

    def show(self) -> None:
        """Bring the controls up to date. This follows every action, so touch only what differs."""


class PlayerInput(Protocol):
    """The receiver of what the player does on the board and the tabs."""

    def play(self, cell: Cell) -> None: ...
    def mark(self, cell: Cell) -> None: ...
    def sweep(self, cell: Cell, first: bool) -> None: ...
    def cross_sight(self, cell: Cell) -> None: ...
    def sight(self, cell: Cell) -> frozenset[Cell]: ...
    def open_tab(self, tab: Tab) -> None: ...


MakePanel = Callable[["Screen"], SidePanel]


class Screen(ttk.Frame):
    """The frame that fills the window. It holds no state of the game.

    The classic hunt's panel is always made, since it sets the size for the panels of other modes.
    """

    def __init__(
        self, look: Look, language: Language, player: PlayerInput, classic: MakePanel, tabs: bool
    ) -> None:
        super().__init__(look.root, name="game")
        self.look, self.language, px = look, language, look.px
        self.card: CardView | None = None
        self.pane: MessagePane | None = None
        self.counters = Counters(self, look)
        self.board = Board(
            self, look, player.play, player.mark, player.sight, player.sweep, player.cross_sight
        )
        self.board_keys = self.board.press  # A panel that covers the board takes its keys.
        self.strip = Strip(self, look)
        self.side = ttk.Frame(self, name="side")
        self.status = Status(self, look, language("Game {number}", number=GAME_NUMBERS[-1]))
        self.tabs = Tabs(self, look, language, player.open_tab) if tabs else None
        if self.tabs:
            self.tabs.grid(row=0, column=0, columnspan=2, sticky="ew")
        self.counters.grid(row=1, column=0, sticky="ew", padx=(px(20), 0), pady=(px(4), 0))
        self.board.grid(row=2, column=0, padx=(px(4), 0))
        self.strip.grid(row=3, column=0, sticky="new", padx=(px(20), 0), pady=px(4))
        self.side.grid(row=1, column=1, rowspan=3, sticky="ns", padx=px(10), pady=px(4))
        self.status.grid(row=4, column=0, columnspan=2, sticky="ew", padx=px(2), pady=px(2))
        self.rowconfigure(3, weight=1)
        self.side.rowconfigure(0, weight=1)
        self._make_classic = self._make_panel = classic
        self._classic = self.panel = classic(self)
        self.panel.grid(row=0, column=0, sticky="nsew")

    def use_panel(self, make: MakePanel) -> None:
        """Show the panel that `make` makes, unless it is on view already."""
        if make == self._make_panel:
            return
        if self.panel is self._classic:
            self.panel.show()
            self.update_idletasks()
            self.side.columnconfigure(0, minsize=self.panel.winfo_reqwidth())
            self.side.rowconfigure(0, minsize=self.panel.winfo_reqheight())
            self.panel.grid_remove()
        else:
            self.panel.destroy()
        self._make_panel, self.board_keys = make, self.board.press
        self.panel = self._classic if make == self._make_classic else make(self)
        self.panel.grid(row=0, column=0, sticky="nsew")

    def show(self, display: Display) -> None:
        """Each part redraws only what differs."""
        self.panel.show()
        self.board.show(display.faces, best=display.best, played=display.played)
        self.counters.show(display.counts)
        self.strip.show(display.headline, display.buttons)
        self.status.show(display.status, display.note)
        self._show_card(display.card)
        self._show_page(display.page)

    def _show_page(self, page: Page | None) -> None:
        if page:
            if not self.pane:
                self.pane = MessagePane(self, self.look, fitted=True)
                self.pane.place(in_=self.side, rely=1, relwidth=1, anchor="sw")
            self.pane.show(page)
        elif self.pane:
            self.pane.destroy()
            self.pane = None

    def _show_card(self, card: "Card | None") -> None:
        if card and self.card:
            self.card.show(card)
        elif card:
            from .board.card import CardView

            self.card = CardView(self, self.look, self.board, card)
        elif self.card:
            self.card.destroy()
            self.card = None
