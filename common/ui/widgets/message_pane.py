"""A sunken page of a few paragraphs under a title, which takes whatever room it is given."""

import re
import tkinter as tk
from typing import NamedTuple

from ..theme.look import BLACK, RAISED, SELECTION, SUNKEN, Look, draw
from .canvas_text import elide, wrap

_PAPER = "#ffffe1"


class Swatch(NamedTuple):
    """A coloured box with a few words in it. Two colours divide it diagonally."""

    colours: tuple[str, ...]
    text: str
    caption: str


class Page(NamedTuple):
    """What a `MessagePane` says. The texts are translated."""

    title: str
    paragraphs: tuple[str, ...] = ()
    icon: str = ""  # The name of a picture under images/icons, to stand above a larger title.
    highlights: tuple[tuple[str, str], ...] = ()  # Phrases, each with the colour to put behind it.
    swatches: tuple[Swatch, ...] = ()  # A row between the title and the paragraphs.


class MessagePane(tk.Canvas):
    """The widget that shows a `Page`. `is_cut` tells whether the page did not fit.

    A `fitted` pane is a note that lies over other widgets, and is as high as its page.
    """

    def __init__(self, parent: tk.Misc, look: Look, fitted: bool = False) -> None:
        super().__init__(
            parent, name="pane", width=1, height=1, background=_PAPER, highlightthickness=0
        )
        self._look, self._fitted = look, fitted
        self.page = Page("")
        self.is_cut = False
        self.bind("<Configure>", lambda _event: self._draw())

    def show(self, page: Page) -> None:
        if page != self.page:
            self.page = page
            self._draw()

    def _draw(self) -> None:
        look, page = self._look, self.page
        width, height, margin = self.winfo_width(), self.winfo_height(), look.px(8)
        if (room := width - 2 * margin) <= 0:
            return
        self.delete("all")
        draw(self, look.edges((0, 0, width, height), RAISED if self._fitted else SUNKEN))
        x, y, font = margin, margin, look.font(18 if page.icon else 11, bold=True)
        title_height = font.metrics("linespace")
        if icon := page.icon and look.ornament(f"icons/{page.icon}-{look.px(64)}"):
            self.create_image(x, y, image=icon, anchor="nw")
            x, title_height = x + icon.width() + margin, icon.height()
        title = elide(page.title, font, width - margin - x)
        self.create_text(
            x, y + title_height // 2, text=title, font=font, fill=SELECTION, anchor="w"
        )
        y, font = y + title_height, look.font()
        if page.swatches:
            y = self._draw_swatches(margin, y + look.px(5), room)
        pitch = font.metrics("linespace")
        self.is_cut = False
        for paragraph in page.paragraphs:
            y += look.px(5)
            lines, fitting = wrap(paragraph, font, room), (height - look.px(3) - y) // pitch
            if len(lines) > fitting and not self._fitted:
                self.is_cut = True
                lines = wrap(paragraph, font, room, fitting) if fitting > 0 else []
            self._highlight("\n".join(lines), margin, y)
            self.create_text(margin, y, text="\n".join(lines), font=font, fill=BLACK, anchor="nw")
            y += len(lines) * pitch
        if self._fitted:
            self.configure(height=y + margin)

    def _highlight(self, text: str, x: int, y: int) -> None:
        font, pad = self._look.font(), self._look.px(1)
        pitch = font.metrics("linespace")
        for words, colour in self.page.highlights:
            pattern = r"\s".join(map(re.escape, words.split()))
            for found in re.finditer(rf"\b{pattern}\b", text, re.IGNORECASE):
                above = text[: found.start()].split("\n")
                left, top = x + font.measure(above[-1]), y + (len(above) - 1) * pitch
                for part in found[0].split("\n"):  # A phrase may go on in the next line.
                    box = left - pad, top, left + font.measure(part) + pad, top + pitch - pad
                    draw(self, [(box, colour)])
                    left, top = x, top + pitch

    def _draw_swatches(self, left: int, top: int, room: int) -> int:
        """Returns the height at which they end."""
        look, swatches, side = self._look, self.page.swatches, self._look.px(20)
        bottom, bold = top + side, look.font(bold=True)
        captions = []
        for n, (colours, text, caption) in enumerate(swatches):
            middle = left + room * (2 * n + 1) // (2 * len(swatches))
            start, end = middle - look.px(34), middle + look.px(34)
            draw(self, [((start, top, end, bottom), colours[0])])
            self.create_polygon(end, top, end, bottom, start, bottom, fill=colours[-1], outline="")
            draw(self, look.edges((start, top, end, bottom), ((BLACK, BLACK),)))
            self.create_text(middle, top + side // 2, text=text, font=bold, fill=BLACK)
            at = middle, bottom + look.px(1)
            lines = wrap(caption, look.font(), room // len(swatches))
            captions.append(len(lines))
            self.create_text(
                at,
                text="\n".join(lines),
                font=look.font(),
                fill=BLACK,
                anchor="n",
                justify="center",
            )
        return bottom + max(captions) * look.font().metrics("linespace")
