"""The base of all dialogs. Done saves the changes, and closing in any other way discards them."""

import tkinter as tk
from abc import ABC, abstractmethod
from collections.abc import Callable
from tkinter import ttk

from ...locale.language import Language
from ...locale.message import Message, Refusal
from ..keyboard.events import Event
from ..keyboard.mnemonics import activate
from ..keyboard.wheel import bind_wheel, lines_down
from ..monitors import all_monitors, centre_of, nearest
from ..theme.look import ALARM, FACE, Look
from .controls import Sheet, Text
from .layout import Box


def _nothing() -> None:
    pass


class Dialog(Sheet, ABC):
    """The base of every dialog: a sheet with a title, and buttons such as Done and Cancel.

    Build the contents with its methods, and pass them to `show`. `closed` is called when it closes.
    """

    has_cancel_button = False

    def __init__(
        self,
        canvas: tk.Canvas,
        look: Look,
        _: Language,
        closed: Callable[[], None],
    ) -> None:
        super().__init__(canvas, look, _)
        self.title = ""
        self.is_open = True
        self.scroll: Callable[[int], object] | None = None  # by lines, for the mouse wheel
        self.then: Callable[[], object] = _nothing  # runs after Done has closed the dialog
        self.refresh: Callable[[], object] = _nothing  # shows the records again
        self._closed = closed
        self._part_of_a_line = 0.0
        self._keep: Callable[[], object] = _nothing
        self._undo: Callable[[], object] = _nothing
        self._note: Text | None = None
        self._first_control: ttk.Widget | None = None
        self._cancel: ttk.Button | None = None

    def note(self, text: str = "", *, width: int, lines: int = 1) -> Text:
        """A text where `complain` shows errors. Until then it shows `text`."""
        self._note = Text(self, text, width=width, lines=lines)
        return self._note

    def complain(self, message: Message) -> None:
        assert self._note, "a dialog that can refuse needs a note"
        self._note.set(self.language(message), ALARM)

    def show(
        self,
        title: str,
        body: Box,
        keep: Callable[[], object] | None = None,
        undo: Callable[[], object] = _nothing,
        answers: tuple[str, str] | None = None,
    ) -> None:
        """`keep` may raise Refusal to keep the dialog open. `answers` relabels the two buttons."""
        _ = self.language
        self.title, self._keep, self._undo = title, keep or _nothing, undo
        first = next((w for w in self.widgets if _takes_focus(w)), None)
        done, cancel = answers or (
            _("Done"),
            _("Cancel") if keep and self.has_cancel_button else "",
        )
        buttons = [self.button(done, self.done)]
        buttons[0].widget.configure(default="active")
        if cancel:
            buttons.append(self.button(cancel, self.discard))
            self._cancel = buttons[1].widget
        whole = self.column(body, self.column(self.row(*buttons), align="centre"), gap=10)
        margin = self.look.px(10)
        x, y = self.mount(whole.width + 2 * margin, whole.height + 2 * margin)
        whole.put(x + margin, y + margin, whole.width)
        self.canvas.update_idletasks()  # a control takes no keys until it is on the screen
        self.start_at(first or buttons[0].widget)
        if isinstance(first, ttk.Entry):
            activate(first)

    def start_at(self, control: ttk.Widget) -> None:
        """Give this control the focus, even if the system drops it as the dialog appears."""
        self._first_control = control
        control.focus_set()

    def done(self) -> None:
        try:
            self._keep()
        except Refusal as refusal:
            self.complain(refusal.message)
        else:
            self._close()
            self.then()

    def discard(self) -> None:
        if self.is_open:
            self._close()
            self._undo()

    def press(self, key: str) -> bool:
        """Handle a key, given by name. Returns False if the dialog has no use for it."""
        if key == "Escape" or (key == "Return" and self._focused() == str(self._cancel)):
            self.discard()
        elif key == "Return" and key not in self.shortcuts:
            self.done()
        else:
            return self.shortcuts.press(key)
        return True

    def click(self, event: Event) -> None:
        for piece, action in self.clickable:
            if piece.holds(event.x, event.y):
                action()
                return

    def wheel(self, event: Event) -> None:
        self.scroll_by(lines_down(event))

    def scroll_by(self, lines: float) -> None:
        """Fractions of a line accumulate, so that a touchpad scrolls at the right speed."""
        whole = round(self._part_of_a_line + lines)
        self._part_of_a_line += lines - whole
        if self.scroll and whole:
            self.scroll(whole)

    @abstractmethod
    def mount(self, width: int, height: int) -> tuple[int, int]:
        """Show an area of this size. Returns its top left corner on the canvas."""

    def _focused(self) -> str:
        focused = str(self.canvas.tk.call("focus", "-lastfor", self.canvas))
        return str(self._first_control) if focused == str(self.canvas.winfo_toplevel()) else focused

    def _close(self) -> None:
        self.is_open = False
        self.erase()
        self._closed()


class WindowDialog(Dialog):
    """A dialog in a window of its own, over the main one."""

    has_cancel_button = True

    def __init__(self, look: Look, _: Language, closed: Callable[[], None]) -> None:
        self.window = tk.Toplevel(look.root, name="dialog", background=FACE)
        self.window.withdraw()
        canvas = tk.Canvas(
            self.window, name="sheet", background=FACE, highlightthickness=0, takefocus=False
        )
        canvas.pack()
        super().__init__(canvas, look, _, closed)
        canvas.bind("<Button-1>", self.click)
        bind_wheel(canvas, self.wheel)
        self.window.bind("<Button>", self._clicked_anywhere)
        self.window.bind("<Map>", self._mapped)
        self.window.bind("<FocusIn>", self._focus_came)
        self.window.protocol("WM_DELETE_WINDOW", self.discard)

    def mount(self, width: int, height: int) -> tuple[int, int]:
        root, window = self.look.root, self.window
        self.canvas.configure(width=width, height=height)
        window.title(self.title)
        window.resizable(False, False)
        monitor = nearest(all_monitors(root), centre_of(root))
        centre = monitor.work.centre
        if root.winfo_viewable():
            window.transient(root)
            centre = centre_of(root)
        window.geometry("+{}+{}".format(*monitor.corner_around(centre, (width, height))))
        window.deiconify()
        return 0, 0

    def erase(self) -> None:
        # With no window manager, nothing else would give the keyboard back to the game.
        if str(self.window.tk.call("focus")).startswith(str(self.window)):
            self.window.tk.call("focus", "-force", self.window.tk.call("focus", "-lastfor", "."))
        super().erase()
        self.window.destroy()

    def _clicked_anywhere(self, _event: Event) -> None:
        """The grab brings clicks on the main window here, but X11 has moved the focus by then."""
        if self.is_open:
            self.canvas.tk.call("focus", "-force", self._focused())

    def _mapped(self, event: Event) -> None:
        if event.widget is self.window:
            try:
                self.window.grab_set()
            except tk.TclError:  # not visible yet, or a menu of another program is open
                self.window.bind("<FocusIn>", self._mapped, add=True)

    def _focus_came(self, _event: Event) -> None:
        """Windows may forget which control was given the focus before the window first showed."""
        if self._first_control and str(self.window.tk.call("focus")) == str(self.window):
            self._first_control.focus_set()


def _takes_focus(widget: ttk.Widget) -> bool:
    if isinstance(widget, ttk.Radiobutton):
        return widget.instate(["selected"])
    return str(widget["takefocus"]) not in ("0", "False", "")
