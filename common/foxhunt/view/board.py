"""The board: draws faces, and turns the mouse and the keys into cells."""

import tkinter as tk
from collections.abc import Callable, Mapping

from ...ui.keyboard.events import Event
from ...ui.theme.look import BLACK, FACE, SUNKEN, Look, Rectangle, draw
from ..grid import CELLS, SIZE, Cell, cell_name
from .cell_looks import Face, Sprite
from .tiles import CELL, number_colour, tile

_RULER = 16
_STEPS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_RINGS = {"best": "#00a020", "played": "#0030e0"}


class Board(tk.Canvas):
    """Tells `probe` and `mark` of the player's choices, and tints what `sight` says a cell sees."""

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        probe: Callable[[Cell], None],
        mark: Callable[[Cell], None],
        sight: Callable[[Cell], frozenset[Cell]],
    ) -> None:
        self._side = look.px(CELL)
        self._corner = look.px(_RULER) + 2 * look.line
        size = self._corner + SIZE * self._side + 2 * look.line
        super().__init__(
            parent,
            name="board",
            width=size,
            height=size,
            background=FACE,
            highlightthickness=0,
            takefocus=True,
        )
        self.cursor = (0, 0)
        self.faces: Mapping[Cell, Face] = dict.fromkeys(CELLS, Face())
        self._look, self._probe, self._mark, self._sight = look, probe, mark, sight
        self._pointed: Cell | None = None
        self._button_down = self._focused = self._reviewing = False
        self._drawn: dict[Cell, tuple[Face, bool, bool]] = {}
        self._contents: dict[Cell, list[int]] = {}
        self._draw_frame(size)
        self._bind_input()

    def box(self, cell: Cell, inset: int = 0) -> Rectangle:
        x, y = (self._corner + n * self._side for n in cell)
        return x + inset, y + inset, x + self._side - inset, y + self._side - inset

    def show(
        self, faces: Mapping[Cell, Face], best: Cell | None, played: Cell | None = None
    ) -> None:
        """Rings go round `best` and, in a review, round `played`, in place of the cursor."""
        self.faces = faces
        self._reviewing = played is not None
        self._show_cursor(self._focused)
        for name, cell in (("best", best), ("played", played)):
            self._show_item(name, cell is not None)
            if cell:
                inside_the_other = name == "played" and played == best
                self.coords(name, *self.box(cell, self._look.px(4 if inside_the_other else 1)))
        self._redraw()

    def press(self, key: str, fresh: bool) -> None:
        """Only the arrows repeat: an Enter held over from a dialog must not make a move."""
        if key in _STEPS:
            x, y = (
                min(max(a + b, 0), SIZE - 1) for a, b in zip(self.cursor, _STEPS[key], strict=True)
            )
            self._move_cursor((x, y))
            self._point(self.cursor)
        elif fresh and key in ("space", "Return"):
            self._probe(self.cursor)
        elif fresh and key == "M":
            self._mark(self.cursor)

    def _draw_frame(self, size: int) -> None:
        look, ruler = self._look, self._look.px(_RULER)
        draw(self, look.edges((ruler, ruler, size, size), SUNKEN))
        for n in range(SIZE):
            middle, name = self.box((n, n))[0] + self._side // 2, cell_name((n, n))
            self.create_text(middle, ruler // 2, text=name[0], font=look.font(), fill="#404040")
            self.create_text(
                ruler // 2 - 1, middle, text=name[1:], font=look.font(), fill="#404040"
            )
        self._tiles = {cell: self.create_image(self.box(cell)[:2], anchor="nw") for cell in CELLS}
        for name, colour in _RINGS.items():
            self.create_rectangle(
                self.box(self.cursor), outline=colour, width=look.px(3), state="hidden", tags=name
            )
        self.create_rectangle(
            self.box(self.cursor), outline=BLACK, width=look.line, state="hidden", tags="cursor"
        )
        self._move_cursor(self.cursor)

    def _redraw(self) -> None:
        in_sight = self._sight(self._pointed) if self._pointed else ()
        for cell, face in self.faces.items():
            state = face, cell in in_sight, self._button_down and cell == self._pointed
            if state != (drawn := self._drawn.get(cell)):
                self.itemconfigure(self._tiles[cell], image=tile(self._look, *state))
                if face.contents != (drawn[0] if drawn else Face()).contents:
                    self._draw_contents(cell, face)
                self._drawn[cell] = state

    def _draw_contents(self, cell: Cell, face: Face) -> None:
        """Most cells have none, so their items come and go."""
        look, (x, y) = self._look, self.box(cell)[:2]
        self.delete(*self._contents.pop(cell, ()))
        words, colour, font, (across, down) = "", BLACK, look.font(), (16, 16)
        if face.number is not None:
            words, colour = str(face.number), number_colour(face.number, face.faint)
            if face.sprite is Sprite.SMALL_FOX:
                font, across, down = look.font(13, bold=not face.faint), 24, 25
            elif face.faint:
                font, down = look.font(13), 17
            elif face.sprite is Sprite.PAW and face.number > 9:
                font, across, down = look.font(18, bold=True), 15, 20
            else:
                font, down = look.font(18, bold=True), 17
        elif face.percent is not None:
            words = f"{face.percent}%" if face.percent < 100 else "100"
            colour = "#e0e4ec" if face.shaded else BLACK if face.percent else "#707070"
            down = 16 if face.sprite is None else 25
        items = self._contents[cell] = []
        if face.sprite is not None:
            top = y - look.px(5) * (face.percent is not None)  # a mark makes room
            sprite = look.sprite("foxhunt", face.sprite)
            items.append(self.create_image(x, top, anchor="nw", image=sprite))
        if words:
            place = x + look.px(across), y + look.px(down)
            items.append(self.create_text(place, text=words, fill=colour, font=font))
        for item in items:
            self.tag_lower(item, "best")

    def _bind_input(self) -> None:
        self.bind("<Motion>", lambda event: self._point(self._cell_at(event)))
        self.bind("<Leave>", lambda _event: self._point(None))
        self.bind("<Button-1>", self._button_pressed)
        self.bind("<ButtonRelease-1>", self._button_released)
        for sequence in ("<Button-2>", "<Button-3>", "<Control-Button-1>"):  # Macs differ
            self.bind(sequence, self._right_click)
        self.bind("<FocusIn>", lambda _event: self._show_cursor(True))
        self.bind("<FocusOut>", lambda _event: self._show_cursor(False))

    def _cell_at(self, event: Event) -> Cell | None:
        cell = (event.x - self._corner) // self._side, (event.y - self._corner) // self._side
        return cell if cell in self.faces else None

    def _point(self, cell: Cell | None) -> None:
        if cell != self._pointed:
            self._pointed = cell
            self._redraw()

    def _show_cursor(self, focused: bool) -> None:
        self._focused = focused
        self._show_item("cursor", focused and not self._reviewing)

    def _show_item(self, tag: str, visible: bool) -> None:
        """Only if it differs: the canvas repaints one box round all that is touched."""
        state = "normal" if visible else "hidden"
        if str(self.tk.call(self, "itemcget", tag, "-state")) != state:
            self.itemconfigure(tag, state=state)

    def _move_cursor(self, cell: Cell) -> None:
        self.cursor = cell
        left, top, right, bottom = self.box(cell, self._look.px(2) + self._look.line // 2)
        self.coords("cursor", left, top, right - self._look.line % 2, bottom - self._look.line % 2)

    def _button_pressed(self, event: Event) -> None:
        self.focus_set()
        self._button_down, self._pointed = True, self._cell_at(event)
        self._move_cursor(self._pointed or self.cursor)
        self._redraw()

    def _button_released(self, event: Event) -> None:
        was_down, self._button_down = self._button_down, False
        if was_down and (cell := self._cell_at(event)):
            if cell != self.cursor:
                self._move_cursor(cell)
            self._probe(cell)
        self._redraw()

    def _right_click(self, event: Event) -> None:
        if cell := self._cell_at(event):
            self._mark(cell)
