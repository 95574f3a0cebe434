"""The board: draws faces, and turns the mouse and the keys into cells."""

import tkinter as tk
from collections.abc import Callable, Mapping

from ...ui.keyboard.events import Event
from ...ui.keyboard.names import on_mac
from ...ui.keyboard.table import KeyTable
from ...ui.theme.look import BLACK, FACE, SUNKEN, Look, Rectangle, draw
from ..board_keys import BOARD_KEYS, BoardAction
from ..grid import CELLS, SIZE, Cell, cell_name
from .cell_looks import Face, Sprite
from .overprint import Overprint
from .spring import Spring
from .stroke import Place, Stroke, cell_at
from .tiles import CELL, tile

_RULER = 16
_STEPS = {
    BoardAction.LEFT: (-1, 0),
    BoardAction.RIGHT: (1, 0),
    BoardAction.UP: (0, -1),
    BoardAction.DOWN: (0, 1),
}
_SWEEPS = {BoardAction[f"SWEEP_{action.name}"]: step for action, step in _STEPS.items()}
_RINGS = {"best": "#00a020", "played": "#0030e0"}

_State = tuple[Face, bool, bool]  # A face, whether it is tinted, and whether it is pressed.


class Board(tk.Canvas):
    """The hundred cells with their rulers. It tints what `sight` says the pointed cell sees.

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
        self._sweep, self._cross_sight, self._keys = sweep, cross_sight, KeyTable(BOARD_KEYS)
        self._pointed: Cell | None = None
        self._stroke: Stroke | None = None
        self._button_down = self._focused = self._reviewing = self._keys_sweep = False
        self._spring = Spring(self, look, self._redraw)
        self._drawn: dict[Cell, _State] = {}
        self._overprints: dict[Cell, tuple[Overprint, list[int]]] = {}
        self._draw_frame(size)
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
        """Rings go round `best` and, in a review, round `played`, in place of the cursor."""
        self.faces = faces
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
        """Make the fox that is shown as caught here spring out. It is the last of this `run`."""
        left, top, right, bottom = self.box(cell)
        erased = self.faces[cell].sprite is Sprite.PAW
        self._spring.start(cell, ((left + right) // 2, (top + bottom) // 2), erased, run)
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
        self.cursor = cell
        left, top, right, bottom = self.box(cell, self._look.px(2) + self._look.line // 2)
        self.coords("cursor", left, top, right - self._look.line % 2, bottom - self._look.line % 2)

    def _step(self, step: tuple[int, int]) -> None:
        x, y = (min(max(a + b, 0), SIZE - 1) for a, b in zip(self.cursor, step, strict=True))
        self.move_cursor((x, y))
        self._point(self.cursor)

    def _draw_frame(self, size: int) -> None:
        look, ruler = self._look, self._look.px(_RULER)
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
        draw(self, look.edges((ruler, ruler, size, size), SUNKEN))  # over the pinned lines' ends
        self.move_cursor(self.cursor)

    def _redraw(self) -> None:
        in_sight = self._sight(self._pointed) if self._pointed else ()
        springing, pressed = self._spring.cell, self._button_down and self._pointed
        tiles: dict[_State, tk.PhotoImage] = {}
        changes = []
        for cell, shown in self.faces.items():
            face = shown._replace(sprite=None, number=None) if cell == springing else shown
            state = face, cell in in_sight, cell == pressed
            if state != (drawn := self._drawn.get(cell)):
                if state not in tiles:
                    tiles[state] = tile(self._look, *state)
                changes.append(f"{self} itemconfigure {self._tiles[cell]} -image {tiles[state]}")
                if not drawn or face != drawn[0]:
                    self._overprint(cell, Overprint.of(face))
                self._drawn[cell] = state
        self.tk.eval("\n".join(changes))  # one call is much quicker than a hundred

    def _overprint(self, cell: Cell, new: Overprint) -> None:
        """Most cells have none, so its items come and go."""
        old, items = self._overprints.get(cell, (Overprint(), []))
        if new != old:
            if items:
                self.delete(*items)
            items = new.draw(self, self._look, *self.box(cell)[:2])
            for item in items:
                self.tag_lower(item, "best")
            self._overprints[cell] = new, items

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

    def _focus_lost(self, _event: Event) -> None:
        self._stroke = None  # the release may never come
        self._show_cursor(False)

    def _moved(self, event: Event) -> None:
        if stroke := self._stroke:
            for cell in stroke.reach(self._place(event)):
                self.move_cursor(cell)
                self._sweep(cell, cell == stroke.cells[0])
        else:  # during a drag the tint stays put, as a ruler to follow
            self._point(cell_at(self._place(event)))

    def _take_click(self, event: Event) -> None:
        self.focus_set()
        self._stroke, self._keys_sweep = None, False
        self._pointed = cell_at(self._place(event))
        self.move_cursor(self._pointed or self.cursor)
        self.skip()
        self._redraw()

    def _button_pressed(self, event: Event) -> None:
        self._button_down = True
        self._take_click(event)

    def _button_released(self, event: Event) -> None:
        self._right_released(event)  # With Control, the left button acts as the right one.
        was_down, self._button_down = self._button_down, False
        if was_down and (cell := cell_at(self._place(event))):
            if cell != self.cursor:
                self.move_cursor(cell)
            self._probe(cell)
        self._redraw()

    def _middle_pressed(self, event: Event) -> None:
        self._take_click(event)
        if self._pointed:
            self._cross_sight(self._pointed)

    def _shift_pressed(self, event: Event) -> None:
        cell = cell_at(self._place(event))
        (self._middle_pressed if cell and self.faces[cell].open else self._button_pressed)(event)

    def _right_pressed(self, event: Event) -> None:
        self._button_down = False
        self._take_click(event)
        self._stroke = Stroke(self._place(event))

    def _right_released(self, event: Event) -> None:
        if stroke := self._stroke:
            self._moved(event)
            self._stroke = None
            if stroke.origin and not stroke.cells:
                self._mark(stroke.origin)
