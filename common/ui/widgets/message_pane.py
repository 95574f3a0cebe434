"""A sunken page of a few paragraphs under a title, which takes whatever room it is given."""

import tkinter as tk
from typing import NamedTuple

from ..theme.look import BLACK, SELECTION, SUNKEN, Look, draw
from .canvas_text import elide, wrap

_PAPER = "#ffffe1"


class Page(NamedTuple):
    """What a `MessagePane` says. The texts are translated."""

    title: str
    paragraphs: tuple[str, ...] = ()
    icon: str = ""  # The name of a picture under images/icons, to stand above a larger title.


class MessagePane(tk.Canvas):
    """The widget that shows a `Page`. `is_cut` tells whether the page did not fit."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(
            parent, name="pane", width=1, height=1, background=_PAPER, highlightthickness=0
        )
        self._look = look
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
        draw(self, look.edges((0, 0, width, height), SUNKEN))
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
        pitch = font.metrics("linespace")
        self.is_cut = False
        for paragraph in page.paragraphs:
            y += look.px(5)
            fitting = (height - look.px(3) - y) // pitch
            self.is_cut |= len(wrap(paragraph, font, room)) > fitting
            if fitting > 0:
                lines = wrap(paragraph, font, room, fitting)
                text = "\n".join(lines)
                self.create_text(margin, y, text=text, font=font, fill=BLACK, anchor="nw")
                y += len(lines) * pitch
