"""The fox that springs out of its cell when it is caught."""

import time
import tkinter as tk
from collections.abc import Callable
from enum import IntEnum

from ...ui.theme.look import Look
from ...ui.timer import Timer
from ..grid import SIZE, Cell
from .cell_looks import Sprite
from .tiles import sprite_image

_FRAME_SECONDS = 0.04
_TAG = "spring"
_HALF = 23  # of the largest fox, at 100%
_SMALLEST_BOARD = 9  # In larger cells the poses would look small, so the cell's own fox jumps.
_OUTLINE = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1), (2, 2))


class Pose(IntEnum):
    """The columns of the sheet of the leap."""

    RISING = 0
    STRETCHED = 1
    FULL = 2
    LEFT = 3
    RIGHT = 4
    PUFF = 5
    CLOUD = 6
    WISPS = 7


# Each frame is a pose, or None for the fox as it sits in a cell, and a height at 100%.
_Frames = tuple[tuple[Pose | None, int], ...]
_UP: _Frames = (
    (None, 0),
    (Pose.RISING, 3),
    (Pose.STRETCHED, 8),
    (Pose.FULL, 11),
    *[(Pose.LEFT, 12)] * 2,
    (Pose.FULL, 12),
    *[(Pose.RIGHT, 12)] * 2,
    *[(Pose.FULL, 11)] * 2,
)
_GONE: _Frames = ((Pose.PUFF, 11), (Pose.CLOUD, 12), (Pose.CLOUD, 13), (Pose.WISPS, 14))
_BACK: _Frames = ((Pose.STRETCHED, 8), (Pose.RISING, 3), (None, 0))


class Spring:
    """The animation of a caught fox, which runs by the clock.

    `cell` is where it is playing, and `ended` is called when it is over.
    """

    def __init__(self, canvas: tk.Canvas, look: Look, ended: Callable[[], None]) -> None:
        self.cell: Cell | None = None
        self._canvas, self._look, self._ended = canvas, look, ended
        self._timer = Timer(canvas, self._advance)
        self._frames, self._began, self._middle = _UP, 0.0, (0, 0)
        self._fox = self._run = 0
        self._board = SIZE
        canvas.bind("<Destroy>", lambda _event: self._timer.stop())

    def start(
        self, cell: Cell, middle: tuple[int, int], erased: bool, run: int, board: int
    ) -> None:
        """An `erased` fox ends in a puff of smoke, and any other drops back."""
        self.stop()
        self.cell, self._middle, self._run, self._board = cell, middle, run, board
        self._frames, self._began = _UP + (_GONE if erased else _BACK), time.monotonic()
        self._fox = self._canvas.create_image(middle, tags=_TAG)
        self._advance()

    def stop(self) -> None:
        if self.cell:
            self.cancel()
            self._ended()

    def cancel(self) -> None:
        """Stop without calling `ended`."""
        self.cell = None
        self._timer.stop()
        self._canvas.delete(_TAG)

    def show_frame(self, frame: int) -> None:
        look, (pose, height) = self._look, self._frames[frame]
        x, y = self._middle[0], self._middle[1] - look.px(height)
        if pose is None or self._board < _SMALLEST_BOARD:
            image = sprite_image(look, Sprite.FOX, self._board)
        else:
            image = look.sprite("leap", pose)
            x, y = self._on_canvas(x, _HALF), self._on_canvas(y, _HALF)
        self._canvas.coords(self._fox, x, y)
        self._canvas.itemconfigure(self._fox, image=image)
        if self._run > 1 and pose is not None and pose >= Pose.FULL:
            self._count(x, y)

    def _advance(self) -> None:
        frame, part = divmod(time.monotonic() - self._began, _FRAME_SECONDS)
        if frame < len(self._frames):
            self.show_frame(int(frame))
            self._timer.start(1 + int(1000 * (_FRAME_SECONDS - part)))
        else:
            self.stop()

    def _count(self, x: int, y: int) -> None:
        """Write the run once, beside the fox, on the side that has the room."""
        look, text, self._run = self._look, f"×{self._run}", 0
        font = look.font(20, bold=True)
        aside = look.px(_HALF - 2) + font.measure(text) // 2
        x += aside if x < self._canvas.winfo_reqwidth() * 0.7 else -aside
        for across, down in (*_OUTLINE, (0, 0)):
            fill = "#401800" if across or down else "#ffe838"
            place = x + across * look.line, y + down * look.line
            self._canvas.create_text(place, text=text, font=font, fill=fill, tags=_TAG)

    def _on_canvas(self, middle: int, half: int) -> int:
        margin = self._look.px(half)
        return min(max(middle, margin), self._canvas.winfo_reqwidth() - margin)
