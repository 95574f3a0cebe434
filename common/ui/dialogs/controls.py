"""The texts and controls of a dialog.

Texts are canvas items, so that a translucent panel can lie under them. Controls are real widgets.
"""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from tkinter import ttk
from typing import Any, Generic, TypeVar

from ...locale.language import Language
from ..keyboard.mnemonics import Shortcuts, activate, labelled, split_mnemonic
from ..theme.look import BLACK, ETCHED, Look, draw
from ..theme.ttk_theme import use_theme
from ..widgets.canvas_text import Plated, wrap
from .layout import Align, Box, GridBox, Piece

W = TypeVar("W", bound=ttk.Widget)
TAG = "dialog"


class Control(Piece, Generic[W]):
    """A box that holds a real widget."""

    def __init__(self, sheet: "Sheet", widget: W, width: int = 0, height: int = 0) -> None:
        width, height = width or widget.winfo_reqwidth(), height or widget.winfo_reqheight()
        super().__init__(sheet.canvas, sheet.new_tags(), width, height)
        self.widget = widget
        sheet.canvas.create_window(
            0, 0, window=widget, anchor="nw", width=width, height=height, tags=self.tags
        )
        sheet.widgets.append(widget)


class Text(Piece):
    """A box of text, which wraps at `width` if it has one.

    With `lines` it reserves that many lines, for texts that are set later.
    """

    def __init__(
        self,
        sheet: "Sheet",
        text: str,
        *,
        width: int = 0,
        lines: int | None = None,
        size: int = 11,
        bold: bool = False,
    ) -> None:
        self._font = sheet.look.font(size, bold)
        self._room = sheet.look.px(width) or self._font.measure(text)
        self._lines = lines
        shown = self._fitted(text)
        super().__init__(
            sheet.canvas,
            sheet.new_tags(),
            self._room if lines else max(map(self._font.measure, shown)),
            (lines or len(shown)) * self._font.metrics("linespace"),
        )
        self.caption = Plated(sheet.canvas, 0, 0, sheet.look.line, font=self._font, tags=self.tags)
        self.caption.set("\n".join(shown), fill=BLACK)

    def set(self, text: str, colour: str = BLACK) -> None:
        self.caption.set("\n".join(self._fitted(text)), fill=colour)

    def _fitted(self, text: str) -> list[str]:
        return wrap(text, self._font, self._room, self._lines)


class Group(Piece):
    """An etched frame round a box, with a title in its top edge."""

    def __init__(self, sheet: "Sheet", title: str, content: Box) -> None:
        self._look, self._content, self._title = sheet.look, content, Text(sheet, title)
        self._margin = sheet.look.px(9)
        width = max(content.width, self._title.width) + 2 * self._margin
        height = self._title.height + sheet.look.px(4) + content.height + self._margin
        super().__init__(sheet.canvas, sheet.new_tags(), width, height)

    def put(self, x: int, y: int, width: int) -> None:
        margin, title, gap = self._margin, self._title, self._look.px(2)
        title.put(x + margin, y, title.width)
        bottom = y + self.height
        self._content.put(x + margin, bottom - margin - self._content.height, width - 2 * margin)
        frame = (x, y + title.height // 2, x + width, bottom)
        strips = []
        for (left, top, right, low), colour in self._look.edges(frame, ETCHED):
            if low < y + title.height:  # the top edge, which the title breaks
                strips.append(((left, top, title.x - gap, low), colour))
                left = title.x + title.width + gap
            strips.append(((left, top, right, low), colour))
        draw(self.canvas, strips, self.tags)


class Sheet:
    """A canvas on which boxes are made.

    Lengths are given at 100% scale. Tab visits the controls in the order they were made.
    """

    def __init__(self, canvas: tk.Canvas, look: Look, _: Language) -> None:
        use_theme(look, for_dialogs=True)
        canvas.tk.call("tk", "useinputmethods", True)  # `focus_for_play` turns them off
        self.canvas = canvas
        self.look = look
        self.language = _
        self.widgets: list[ttk.Widget] = []
        self.shortcuts = Shortcuts()
        self.clickable: list[tuple[Piece, Callable[[], object]]] = []
        self.cleanups: list[Callable[[], object]] = []
        self.held: list[object] = []  # Tk deletes a variable or image that Python frees
        self._groups: dict[str, list[ttk.Radiobutton]] = {}
        self._tabs: list[ttk.Radiobutton] = []
        # Tk never frees a name or a tag, so every dialog uses the same ones.
        self._numbers = count()

    def new_name(self) -> str:
        return f"part{next(self._numbers)}"

    def new_tags(self) -> tuple[str, ...]:
        return self.new_name(), TAG

    def erase(self) -> None:
        for cleanup in self.cleanups:
            cleanup()
        for widget in self.widgets:
            widget.destroy()
        self.canvas.delete(TAG)
        self.held.clear()

    def watch(self, variable: tk.Variable, changed: Callable[[], object]) -> None:
        name = variable.trace_add("write", lambda *_details: changed())
        self.cleanups.append(lambda: variable.trace_remove("write", name))

    def piece(self, width: int, height: int) -> Piece:
        """An empty area to draw in. The size is in screen pixels."""
        return Piece(self.canvas, self.new_tags(), width, height)

    def image(self, image: tk.PhotoImage) -> Piece:
        piece = self.piece(image.width(), image.height())
        self.held.append(image)
        self.canvas.create_image(0, 0, image=image, anchor="nw", tags=piece.tags)
        return piece

    def label(self, text: str, control: Control[Any], plain: bool = False) -> Text:
        """A control's caption: a click on it, or its underlined letter, goes to the control.

        In a `plain` text, such as a file's name, "&" marks no letter.
        """
        shown, place = (text, -1) if plain else split_mnemonic(text)
        label = Text(self, shown)
        if place >= 0:
            self.canvas.itemconfigure(label.caption.item, underline=place)
            self.shortcuts.add_control(text, control.widget)
        self.clickable.append((label, lambda: activate(control.widget)))
        return label

    def button(
        self, text: str, command: Callable[[], object], width: int = 75
    ) -> Control[ttk.Button]:
        button = ttk.Button(self.canvas, name=self.new_name(), command=command, **labelled(text))
        self.shortcuts.add_control(text, button)
        height = max(self.look.px(23 if width >= 75 else 0), button.winfo_reqheight())
        return Control(self, button, max(self.look.px(width), button.winfo_reqwidth()), height)

    def check(self, text: str, variable: tk.BooleanVar) -> Box:
        style, name = "Bare.TCheckbutton", self.new_name()
        self.held.append(variable)
        return self._tick(
            text, ttk.Checkbutton(self.canvas, name=name, style=style, variable=variable)
        )

    def radio(self, text: str, variable: tk.Variable, value: object, plain: bool = False) -> Box:
        return self._tick(text, self._radiobutton("Bare", variable, value), plain)

    def tab(self, text: str, variable: tk.Variable, value: object) -> Box:
        """A radio button that looks like a button which stays down."""
        button = self._radiobutton("Tab", variable, value)
        button.configure(**labelled(text))
        self.shortcuts.add_control(text, button)
        self._tabs.append(button)
        self.shortcuts.add("Ctrl+Tab", partial(self._turn_page, 1))
        self.shortcuts.add("Ctrl+Shift+Tab", partial(self._turn_page, -1))
        return Control(self, button)

    def _turn_page(self, step: int) -> None:
        """Go to the next tab or the previous one, wrapping round at the ends."""
        for index, tab in enumerate(self._tabs):
            if tab.instate(["selected"]):
                activate(self._tabs[(index + step) % len(self._tabs)])
                return

    def entry(self, variable: tk.StringVar, width: int) -> Control[ttk.Entry]:
        entry = ttk.Entry(self.canvas, name=self.new_name(), textvariable=variable)
        self.held.append(variable)
        return Control(self, entry, self.look.px(width))

    def spinbox(self, variable: tk.StringVar, allowed: range) -> Control[ttk.Spinbox]:
        spinbox = ttk.Spinbox(
            self.canvas,
            name=self.new_name(),
            textvariable=variable,
            from_=allowed[0],
            to=allowed[-1],
            width=4,
        )
        self.held.append(variable)
        return Control(self, spinbox)

    def slider(self, text: str, percent: int, moved: Callable[[int], object]) -> list[Box]:
        """A caption, a slider from 0 to 100, and its value."""

        def changed(_value: str) -> None:
            value = 5 * round(scale.get() / 5)
            number.set(f"{value}%")
            moved(value)

        scale = ttk.Scale(self.canvas, name=self.new_name(), to=100, value=percent, command=changed)
        for key, step in (("PrevChar", -5), ("NextLine", -5), ("NextChar", 5), ("PrevLine", 5)):
            scale.bind(f"<<{key}>>", f"%W set [expr {{[%W get] + {step}}}]; break")
        scale.bind("<Button-1>", "focus %W; %W set [%W get %x %y]; update idletasks")
        control = Control(self, scale, self.look.px(150))
        number = Text(self, f"{percent}%", width=36, lines=1)
        return [self.label(text, control), control, number]

    def row(self, *boxes: Box, gap: int = 6, top: bool = False) -> Box:
        return GridBox([boxes], (self.look.px(gap), 0), top=top)

    def column(self, *boxes: Box, gap: int = 6, align: Align = "fill") -> Box:
        return GridBox([[box] for box in boxes], (0, self.look.px(gap)), [align])

    def grid(
        self, rows: Sequence[Sequence[Box]], gap: int = 6, align: Sequence[Align] = ("left",)
    ) -> Box:
        return GridBox(rows, (self.look.px(6), self.look.px(gap)), align)

    def _radiobutton(self, style: str, variable: tk.Variable, value: object) -> ttk.Radiobutton:
        self.held.append(variable)
        button = ttk.Radiobutton(
            self.canvas,
            name=self.new_name(),
            style=f"{style}.TRadiobutton",
            variable=variable,
            value=value,
        )
        group = self._groups.setdefault(str(variable), [])
        group.append(button)
        for key, step in (("<<PrevChar>>", -1), ("<<NextChar>>", 1)):
            button.bind(key, partial(_step_in_group, group, len(group) - 1 + step))
        return button

    def _tick(
        self, text: str, widget: ttk.Checkbutton | ttk.Radiobutton, plain: bool = False
    ) -> Box:
        """The widget is the indicator alone, so its caption and focus ring are drawn here."""
        control = Control(self, widget)
        label = self.label(text, control, plain)
        ringed, line = label if text else control, self.look.line
        ring = self.canvas.create_rectangle(
            (-line - 1, -1, ringed.width + line, ringed.height),
            outline=BLACK,
            outlinestipple="gray50",
            state="hidden",
            tags=ringed.tags,
        )
        widget.bind("<FocusIn>", lambda _event: self.canvas.itemconfigure(ring, state="normal"))
        widget.bind("<FocusOut>", lambda _event: self.canvas.itemconfigure(ring, state="hidden"))
        return self.row(control, label, gap=5 if text else 0)


def _step_in_group(group: list[ttk.Radiobutton], index: int, _event: object) -> None:
    activate(group[index % len(group)])
