"""Long text in a dialog, with a scroll bar when it needs one."""

import tkinter as tk
from collections.abc import Iterator, Sequence
from tkinter import ttk
from typing import NamedTuple

from ..theme.look import BLACK, SELECTION, Look, copy
from ..widgets.canvas_text import Plated, wrap
from .base import Dialog
from .controls import Control


class Heading(NamedTuple):
    """A bold line over the paragraph that follows it."""

    text: str


class Term(NamedTuple):
    """A short bold word, such as a key, and beside it what it means."""

    term: str
    text: str


class Picture(NamedTuple):
    """An image between paragraphs. It is centred, and scrolls with them."""

    image: tk.PhotoImage


Paragraph = str | Heading | Term | Picture


class _Line(NamedTuple):
    """One line of a page, as it is drawn."""

    bold: str = ""
    plain: str = ""
    indent: int = 0
    strip: tk.PhotoImage | str = ""  # of a picture


def line_pitch(look: Look) -> int:
    return look.font().metrics("linespace") + look.px(2)


class LongText:
    """A scrolling page. It shows whole lines, since a canvas cannot clip. Lay out its `box`."""

    def __init__(self, dialog: Dialog, width: int, lines: int) -> None:
        look, canvas = dialog.look, dialog.canvas
        self._look = look
        self._pitch = line_pitch(look)
        self._page = page = dialog.piece(look.px(width), lines * self._pitch)
        self._lines: list[_Line] = []
        self.top = 0
        self._rows = [
            [
                Plated(canvas, 0, y, look.px(1), fill=colour, font=font, tags=page.tags)
                for colour, font in ((SELECTION, look.font(bold=True)), (BLACK, look.font()))
            ]
            for y in range(0, page.height, self._pitch)
        ]
        self._strips = [
            canvas.create_image(page.width // 2, y, anchor="n", tags=page.tags)
            for y in range(0, page.height, self._pitch)
        ]
        dialog.cleanups.append(lambda: self._lines.clear())  # which frees the pictures
        self._bar = ttk.Scrollbar(canvas, name=dialog.new_name(), command=self._dragged)
        self._bar_place = Control(dialog, self._bar, height=page.height)
        self.box = dialog.row(page, self._bar_place)
        dialog.scroll, self._scroll_by = self.scroll, dialog.scroll_by
        steps = {"Up": -1, "Down": 1, "Prior": 1 - lines, "Next": lines - 1}
        for key, step in (steps | {"Home": -9999, "End": 9999}).items():
            dialog.shortcuts.add(key, lambda step=step: self.scroll(step))  # type: ignore[misc]

    def show(self, paragraphs: Sequence[Paragraph]) -> None:
        plain, bold, width = self._look.font(), self._look.font(bold=True), self._page.width
        terms = [bold.measure(p.term) for p in paragraphs if isinstance(p, Term)]
        indent = max(terms, default=0) + self._look.px(10)
        self._lines, before = [], None
        for paragraph in paragraphs:
            listed = isinstance(paragraph, Term) and isinstance(before, Term)
            joined = (
                listed or isinstance(before, Heading | Picture) or isinstance(paragraph, Picture)
            )
            if before is not None and not joined:
                self._lines.append(_Line())
            if isinstance(paragraph, Heading):
                self._lines.append(_Line(bold=paragraph.text))
            elif isinstance(paragraph, Picture):
                self._lines += [_Line(strip=strip) for strip in self._cut(paragraph.image)]
            elif isinstance(paragraph, Term):
                for n, text in enumerate(wrap(paragraph.text, plain, width - indent)):
                    self._lines.append(_Line("" if n else paragraph.term, text, indent))
            else:
                self._lines += [_Line(plain=text) for text in wrap(paragraph, plain, width)]
            before = paragraph
        state = "normal" if len(self._lines) > len(self._rows) else "hidden"
        self._page.canvas.itemconfigure(self._bar_place.tags[0], state=state)
        self.scroll(-self.top)

    def scroll(self, lines: int) -> None:
        count, total = len(self._rows), max(len(self._lines), len(self._rows))
        self.top = min(max(self.top + lines, 0), total - count)
        shown = [*self._lines[self.top :], *[_Line()] * count]
        for (bold, plain), strip, line in zip(self._rows, self._strips, shown, strict=False):
            self._page.canvas.itemconfigure(strip, image=line.strip)
            bold.set(line.bold)
            plain.set(line.plain)
            plain.shift(line.indent, 0)
        self._bar.set(self.top / total, (self.top + count) / total)

    def _cut(self, image: tk.PhotoImage) -> Iterator[tk.PhotoImage]:
        """A picture as strips of one line each, with a little room above and below it."""
        pitch, width, height = self._pitch, image.width(), image.height()
        room = -(-(height + self._look.px(6)) // pitch) * pitch
        whole = self._look.blank(width, room)
        copy(image, whole, "-to", 0, (room - height) // 2)
        for y in range(0, room, pitch):
            strip = self._look.blank(width, pitch)
            copy(whole, strip, "-from", 0, y, width, y + pitch)
            yield strip

    def _dragged(self, how: str, amount: str, unit: str = "") -> None:
        if how == "moveto":
            self.scroll(round(float(amount) * len(self._lines)) - self.top)
        else:
            self._scroll_by(float(amount) * (len(self._rows) - 1 if unit == "pages" else 1))
