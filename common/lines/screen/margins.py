"""What surrounds the screen in a larger window: its background picture, continued and dimmed."""

import tkinter as tk
from operator import sub

from ...ui.keyboard.events import Event
from ...ui.theme.look import BLACK, Look, copy
from ...ui.theme.translucency import veil
from ...ui.timer import Timer
from .layout import SCREEN

_TRANSPARENCY = 40  # of the black veil, in percent
_SPARE = 32  # The image is this much wider on each side, so a small change needs no new one.
_REDRAW_MS = 60  # Longer than the window takes to choose its scale, which may replace the screen.


class Margins:
    """One image that lies under the screen and moves with it. An ordinary window has none."""

    def __init__(self, screen: tk.Canvas, look: Look) -> None:
        self._screen, self._look = screen, look
        self._picture: tk.PhotoImage | None = None
        self._image: tk.PhotoImage | None = None
        self._widths = (0, 0)  # of the margins that the image has: at the sides, and above
        self._redraw = Timer(screen, self._draw)
        self._label = tk.Label(look.root, name="margins", background=BLACK, borderwidth=0)
        self._label.lower()
        self._label.bind("<Button-1>", self._clicked)
        screen.bind("<Configure>", lambda _event: self._check(), add=True)

    def show(self, picture: tk.PhotoImage | None) -> None:
        if picture is not self._picture:
            self._picture, self._widths = picture, (0, 0)
            self._check()

    def destroy(self) -> None:
        self._redraw.stop()
        self._label.destroy()
        self._image = None

    def _needed(self) -> tuple[int, int]:
        """The widths of the margins at 100%."""
        across, down = self._screen.winfo_x(), self._screen.winfo_y()
        return max(0, across * 100 // self._look.scale), max(0, down * 100 // self._look.scale)

    def _check(self) -> None:
        needed = self._needed()
        if max(map(sub, needed, self._widths)) > 0 or (self._image and not any(needed)):
            self._redraw.start(_REDRAW_MS)

    def _draw(self) -> None:
        across, down = self._needed()
        if self._picture and (across or down):
            # At 150% only an even number of pixels keeps the picture in line with the screen's.
            self._widths = across // 2 * 2 + _SPARE, down // 2 * 2 + _SPARE
            self._image = self._look.zoomed_picture(self._continued(self._picture))
            self._label.configure(image=self._image)
            self._label.place(in_=self._screen, relx=0.5, rely=0.5, anchor="center")
        else:
            self._label.place_forget()
            self._image, self._widths = None, (0, 0)

    def _continued(self, picture: tk.PhotoImage) -> tk.PhotoImage:
        """Mirror images meet without a seam, whatever the picture shows."""
        look, (width, height), (across, down) = self._look, SCREEN, self._widths
        dimmed = picture.copy()
        copy(veil(look.root, BLACK, _TRANSPARENCY, width, 1), dimmed, "-to", 0, 0, width, height)
        whole = look.blank(width + 2 * across, height + 2 * down)
        for x in range(across % -width, whole.width(), width):
            for y in range(down % -height, whole.height(), height):
                flips = (-1) ** abs((x - across) // width), (-1) ** abs((y - down) // height)
                tile = dimmed.subsample(*flips)
                copy(tile, whole, "-from", max(0, -x), max(0, -y), "-to", max(0, x), max(0, y))
        return whole

    def _clicked(self, _event: Event) -> None:
        self._screen.event_generate("<Button-1>", x=-1, y=-1)
