"""Long text in a dialog, with a scroll bar."""

from collections.abc import Sequence
from tkinter import ttk
from typing import NamedTuple

from ..theme.look import BLACK, SELECTION
from ..widgets.canvas_text import Plated, wrap
from .base import Dialog
from .controls import Control


class Heading(NamedTuple):
    text: str


class Term(NamedTuple):
    """A short bold word, such as a key, and beside it what it means."""

    term: str
    text: str


Paragraph = str | Heading | Term


class _Line(NamedTuple):
    bold: str = ""
    plain: str = ""
    indent: int = 0


class LongText:
    """Shows a few lines at a time, since a canvas cannot clip. Lay out its `box`."""

    def __init__(self, dialog: Dialog, width: int, lines: int) -> None:
        look, canvas = dialog.look, dialog.canvas
        self._look = look
        self._pitch = look.font().metrics("linespace") + look.px(2)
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
        self._bar = ttk.Scrollbar(canvas, name=dialog.new_name(), command=self._dragged)
        self.box = dialog.row(page, Control(dialog, self._bar, height=page.height))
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
            if before is not None and not isinstance(before, Heading) and not listed:
                self._lines.append(_Line())
            if isinstance(paragraph, Heading):
                self._lines.append(_Line(bold=paragraph.text))
            elif isinstance(paragraph, Term):
                for n, text in enumerate(wrap(paragraph.text, plain, width - indent)):
                    self._lines.append(_Line("" if n else paragraph.term, text, indent))
            else:
                self._lines += [_Line(plain=text) for text in wrap(paragraph, plain, width)]
            before = paragraph
        self.scroll(-self.top)

    def scroll(self, lines: int) -> None:
        count, total = len(self._rows), max(len(self._lines), len(self._rows))
        self.top = min(max(self.top + lines, 0), total - count)
        shown = [*self._lines[self.top :], *[_Line()] * count]
        for (bold, plain), line in zip(self._rows, shown, strict=False):
            bold.set(line.bold)
            plain.set(line.plain)
            plain.shift(line.indent, 0)
        self._bar.set(self.top / total, (self.top + count) / total)

    def _dragged(self, how: str, amount: str, unit: str = "") -> None:
        if how == "moveto":
            self.scroll(round(float(amount) * len(self._lines)) - self.top)
        else:
            self._scroll_by(float(amount) * (len(self._rows) - 1 if unit == "pages" else 1))
