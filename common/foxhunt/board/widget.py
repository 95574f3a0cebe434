"""The board: draws faces, and turns the mouse and the keys into cells."""

import tkinter as tk
from collections.abc import Callable, Mapping
from math import isqrt

from ...ui.keyboard.events import Event
from ...ui.keyboard.names import on_mac
from ...ui.keyboard.table import KeyTable
from ...ui.theme.look import BLACK, FACE, SUNKEN, Look, Rectangle, draw
from ..board_keys import BOARD_KEYS, BoardAction
from ..grid import CLASSIC, Cell, Grid, cell_name
from .cell_looks import TREES, Face, Sprite, blank_faces
from .lettering import Lettering, letterings
from .spring import Spring
from .stroke import Place, Stroke, cell_at
from .tiles import cell_side, tile

_RULER = 16
_DOUBLE_CLICK_MS = 500
_STEPS = {
    BoardAction.LEFT: (-1, 0),
    BoardAction.RIGHT: (1, 0),
    BoardAction.UP: (0, -1),
    BoardAction.DOWN: (0, 1),
}
_SWEEPS = {BoardAction[f"SWEEP_{action.name}"]: step for action, step in _STEPS.items()}
RINGS = {"best": "#00a020", "played": "#0018a0"}

_State = tuple[Face, bool, bool]  # A face, whether it is tinted, and whether it is pressed.


class Board(tk.Canvas):
    """A square of cells with their rulers. It has as many cells as the faces that it shows.

    It tints what `sight` says the pointed cell sees, unless colour already means something else.
    Unless `animated`, no fox springs.

    A left click goes to `probe` and a right click to `mark`. Each cell of a drag with the right
    button goes to `sweep`, with whether it is the first. A middle click, or a left one with
    Shift on a number, goes to `cross_sight`. Keys do the same.
    """

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        probe: Callable[[Cell], None],
        mark: Callable[[Cell], None],
        sight: Callable[[Cell], frozenset[Cell]],
        sweep: Callable[[Cell, bool], None] = lambda _cell, _first: None,
        cross_sight: Callable[[Cell], None] = lambda _cell: None,
    ) -> None:
        self._corner = look.px(_RULER) + 2 * look.line
        size = self._corner + cell_side(look, 1) + 2 * look.line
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
        self.animated = True
        # The click that took a cover off the board. If it is doubled, that must make no move.
        self.click_on_cover: Event | None = None
        self.faces: Mapping[Cell, Face] = blank_faces(CLASSIC)
        self._look, self._probe, self._mark, self._sight = look, probe, mark, sight
        self._sweep, self._cross_sight, self._keys = sweep, cross_sight, KeyTable(BOARD_KEYS)
        self._pointed: Cell | None = None
        self._stroke: Stroke | None = None
        self._button_down = self._focused = self._reviewing = self._keys_sweep = False
        self._spring = Spring(self, look, self._redraw)
        self._tinting = True
        self._lay_out(CLASSIC.size)
        self._bind_input()

    @property
    def springing(self) -> bool:
        return self._spring.cell is not None

    def box(self, cell: Cell, inset: int = 0) -> Rectangle:
        x, y = (self._corner + n * self._side for n in cell)
        return x + inset, y + inset, x + self._side - inset, y + self._side - inset

    def show(
        self, faces: Mapping[Cell, Face], best: Cell | None, played: Cell | None = None
    ) -> None:
        """`best` is outlined in green. In a review, `played` is in blue and replaces the cursor."""
        self.faces = faces
        if len(faces) != len(self._tiles):
            self._lay_out(isqrt(len(faces)))
        self._tinting = not any(
            face.colours or face.accent or face.percent is not None for face in faces.values()
        )
        self._reviewing = played is not None
        self._show_cursor(self._focused)
        for name, cell in (("best", best), ("played", played)):
            self._show_item(name, cell is not None)
            if cell:
                inside_the_other = name == "played" and played == best
                self.coords(name, *self.box(cell, self._look.px(4 if inside_the_other else 1)))
        if self._spring.cell and not faces[self._spring.cell].caught:
            self.skip()
        self._redraw()

    def spring(self, cell: Cell, run: int = 1) -> None:
        """Make the fox caught here spring out. `run` is the number of catches in a row."""
        if not self.animated:
            return
        left, top, right, bottom = self.box(cell)
        erased = self.faces[cell].sprite is Sprite.PAW
        self._spring.start(
            cell, ((left + right) // 2, (top + bottom) // 2), erased, run, self.columns
        )
        self._redraw()

    def skip(self) -> None:
        """End the spring, if there is one."""
        self._spring.stop()

    def press(self, key: str, fresh: bool) -> None:
        """Only the arrows repeat: an Enter held over from a dialog must not make a move."""
        action = self._keys.action(key, BoardAction)
        swept, self._keys_sweep = self._keys_sweep, action in _SWEEPS
        if fresh:
            self.skip()
        if action in _STEPS:
            self._step(_STEPS[action])
        elif action in _SWEEPS:
            start = self.cursor
            if not swept:
                self._sweep(start, True)
            self._step(_SWEEPS[action])
            if self.cursor != start:
                self._sweep(self.cursor, False)
        elif fresh and action is BoardAction.PLAY:
            self._probe(self.cursor)
        elif fresh and action is BoardAction.MARK:
            self._mark(self.cursor)
        elif fresh and action is BoardAction.CROSS_SIGHT:
            self._cross_sight(self.cursor)

    def move_cursor(self, cell: Cell) -> None:
        """A cell that is off the board stands for the nearest one on it."""
        x, y = (min(max(n, 0), self.columns - 1) for n in cell)
        self.cursor = x, y
        left, top, right, bottom = self.box(self.cursor, self._look.px(2) + self._look.line // 2)
        self.coords("cursor", left, top, right - self._look.line % 2, bottom - self._look.line % 2)

    def _step(self, step: tuple[int, int]) -> None:
        self.move_cursor((self.cursor[0] + step[0], self.cursor[1] + step[1]))
        self._point(self.cursor)

    def _lay_out(self, size: int) -> None:
        """Start afresh with a board of `size` cells a side."""
        look, ruler = self._look, self._look.px(_RULER)
        self.columns, self._side = size, cell_side(look, size)
        self._pointed = self._stroke = None
        self._drawn: dict[Cell, _State] = {}
        self._texts: dict[Cell, tuple[tuple[Lettering, ...], list[int]]] = {}
        self._spring.cancel()
        self.delete("all")
        for n in range(size):
            middle, name = self.box((n, n))[0] + self._side // 2, cell_name((n, n))
            self.create_text(middle, ruler // 2, text=name[0], font=look.font(), fill="#404040")
            self.create_text(
                ruler // 2 - 1, middle, text=name[1:], font=look.font(), fill="#404040"
            )
        cells = Grid(size).cells
        self._tiles = {cell: self.create_image(self.box(cell)[:2], anchor="nw") for cell in cells}
        for name, colour in RINGS.items():
            self.create_rectangle(
                self.box(self.cursor), outline=colour, width=look.px(3), state="hidden", tags=name
            )
        self.create_rectangle(
            self.box(self.cursor), outline=BLACK, width=look.line, state="hidden", tags="cursor"
        )
        end = self._corner + size * self._side + 2 * look.line
        draw(self, look.edges((ruler, ruler, end, end), SUNKEN))
        self.move_cursor(self.cursor)

    def _redraw(self) -> None:
        tinting = self._pointed and self._tinting and self.faces[self._pointed].sprite not in TREES
        in_sight = self._sight(self._pointed) if self._pointed and tinting else ()
        springing, pressed = self._spring.cell, self._button_down and self._pointed
        tiles: dict[_State, tk.PhotoImage] = {}
        changes = []
        for cell, shown in self.faces.items():
            face = shown._replace(sprite=None, number=None) if cell == springing else shown
            state = face, cell in in_sight, cell == pressed
            if state != (drawn := self._drawn.get(cell)):
                if state not in tiles:
                    tiles[state] = tile(self._look, *state, self.columns)
                changes.append(f"{self} itemconfigure {self._tiles[cell]} -image {tiles[state]}")
                if not drawn or face != drawn[0]:
                    self._write(cell, letterings(face))
                self._drawn[cell] = state
        self.tk.eval("\n".join(changes))  # one call is much quicker than a hundred

    def _write(self, cell: Cell, new: tuple[Lettering, ...]) -> None:
        """Most cells have no text, so its items are made only when needed."""
        old, items = self._texts.get(cell, ((), []))
        if new != old:
            if items:
                self.delete(*items)
            items = [text.draw(self, self._look, *self.box(cell)[:2], self.columns) for text in new]
            for item in items:
                self.tag_lower(item, "best")
            self._texts[cell] = new, items

    def _bind_input(self) -> None:
        self.bind("<Motion>", self._moved)
        self.bind("<Leave>", lambda _event: self._point(None))
        self.bind("<Button-1>", self._button_pressed)
        self.bind("<ButtonRelease-1>", self._button_released)
        self.bind("<Control-Button-1>", self._right_pressed)
        middle, right = (3, 2) if on_mac() and tk.TkVersion < 8.7 else (2, 3)
        self.bind(f"<Button-{right}>", self._right_pressed)
        self.bind(f"<ButtonRelease-{right}>", self._right_released)
        self.bind(f"<Button-{middle}>", self._middle_pressed)
        self.bind("<Shift-Button-1>", self._shift_pressed)
        self.bind("<FocusIn>", lambda _event: self._show_cursor(True))
        self.bind("<FocusOut>", self._focus_lost)

    def _place(self, event: Event) -> Place:
        return (event.x - self._corner) / self._side, (event.y - self._corner) / self._side

    def _cell_at(self, event: Event) -> Cell | None:
        return cell_at(self._place(event), self.columns)

    def _point(self, cell: Cell | None) -> None:
        if cell != self._pointed:
            self._pointed = cell
            self._redraw()

    def _show_cursor(self, focused: bool) -> None:
        self._focused = focused
        self._show_item("cursor", focused and not self._reviewing)

    def _show_item(self, tag: str, visible: bool) -> None:
        """Change it only if needed, since the canvas repaints one box around all changes."""
        state = "normal" if visible else "hidden"
        if str(self.tk.call(self, "itemcget", tag, "-state")) != state:
            self.itemconfigure(tag, state=state)

    def _focus_lost(self, _event: Event) -> None:
        self._stroke = None  # the release may never come
        self._show_cursor(False)

    def _moved(self, event: Event) -> None:
        if stroke := self._stroke:
            for cell in stroke.reach(self._place(event)):
                self.move_cursor(cell)
                self._sweep(cell, cell == stroke.cells[0])
        else:  # During a drag the tint stays where it is, as a guide.
            self._point(self._cell_at(event))

    def _take_click(self, event: Event) -> None:
        self.focus_set()
        self._stroke, self._keys_sweep = None, False
        self._pointed = self._cell_at(event)
        self.move_cursor(self._pointed or self.cursor)
        self.skip()
        self._redraw()

    def _button_pressed(self, event: Event) -> None:
        first, self.click_on_cover = self.click_on_cover, None
        doubled = first and 0 < event.time - first.time < _DOUBLE_CLICK_MS
        self._button_down = not (first and doubled and self._cell_at(first) == self._cell_at(event))
        self._take_click(event)

    def _button_released(self, event: Event) -> None:
        self._right_released(event)  # With Control, the left button acts as the right one.
        was_down, self._button_down = self._button_down, False
        if was_down and (cell := self._cell_at(event)):
            if cell != self.cursor:
                self.move_cursor(cell)
            self._probe(cell)
        self._redraw()

    def _middle_pressed(self, event: Event) -> None:
        self._take_click(event)
        if self._pointed:
            self._cross_sight(self._pointed)

    def _shift_pressed(self, event: Event) -> None:
        cell = self._cell_at(event)
        on_number = cell and self.faces[cell].number is not None
        (self._middle_pressed if on_number else self._button_pressed)(event)

    def _right_pressed(self, event: Event) -> None:
        self._button_down = False
        self._take_click(event)
        self._stroke = Stroke(self._place(event), self.columns)

    def _right_released(self, event: Event) -> None:
        if stroke := self._stroke:
            self._moved(event)
            self._stroke = None
            if stroke.origin and not stroke.cells:
                self._mark(stroke.origin)
