"""The board by itself: what it tells of the mouse and the keys, and what it draws."""

import time
from tkinter import TkVersion

import pytest

from common.foxhunt.board import widget as module
from common.foxhunt.board.cell_looks import Accent, Face, blank_faces, faces
from common.foxhunt.grid import CLASSIC, Grid
from common.foxhunt.rules import Game, Options
from common.ui.keyboard.names import on_mac
from common.ui.theme.look import Look

RIGHT = 2 if on_mac() and TkVersion < 8.7 else 3


def make_board(root, told):
    def teller(name):
        return lambda *details: told.append((name, *details))

    probe, mark, sweep, cross = map(teller, ("probe", "mark", "sweep", "cross"))
    board = module.Board(root, Look(root, 100), probe, mark, Options().sight, sweep, cross)
    board.pack()
    root.deiconify()
    root.update()
    return board


@pytest.fixture
def told():
    return []


@pytest.fixture
def board(root, told):
    return make_board(root, told)


def mouse(board, *events):
    for name, cell in events:
        left, top, right, bottom = board.box(cell)
        board.event_generate(f"<{name}>", x=(left + right) // 2, y=(top + bottom) // 2)


def catching(board, cell):
    game = Game({cell, (5, 5)})
    game.probe(cell)
    board.show(faces(game, {}, {}), None)
    return len(board.find_all())


@pytest.mark.parametrize(
    ("mac", "press", "release"),
    [(False, "Button-3", 3), (True, "Button-2", 2), (True, "Control-Button-1", 1)],
)
def test_a_right_click_marks_and_a_fast_drag_sweeps(root, told, monkeypatch, mac, press, release):
    monkeypatch.setattr(module, "on_mac", lambda: mac)
    monkeypatch.setattr(module.tk, "TkVersion", 8.6)
    board, release = make_board(root, told), f"ButtonRelease-{release}"
    mouse(board, (press, (1, 1)), (release, (1, 1)), ("Motion", (2, 2)))
    mouse(board, (press, (0, 3)), ("Motion", (4, 3)), ("Motion", (0, 3)), (release, (0, 3)))
    mouse(board, ("Motion", (7, 7)))
    assert told == [("mark", (1, 1)), *(("sweep", (x, 3), x == 0) for x in range(5))]


def test_keys_sweep_and_a_plain_arrow_ends_the_stroke(board, told):
    for key in ("Ctrl+Right", "Ctrl+Up", "Ctrl+Down", "Down", "Ctrl+Left"):
        board.press(key, True)
    strokes = [((0, 0), True), ((1, 0), False), ((1, 1), False), ((1, 2), True), ((0, 2), False)]
    assert told == [("sweep", *details) for details in strokes]


def test_three_ways_cross_out_and_shift_still_plays_an_unopened_cell(board, told):
    catching(board, (2, 2))
    mouse(board, (f"Button-{5 - RIGHT}", (2, 2)))
    mouse(board, ("Shift-Button-1", (2, 2)), ("ButtonRelease-1", (2, 2)))
    board.press("X", True)
    mouse(board, ("Shift-Button-1", (3, 3)), ("ButtonRelease-1", (3, 3)))
    assert told == [("cross", (2, 2))] * 3 + [("probe", (3, 3))]


@pytest.mark.parametrize("end", ["time", "key", "click", "deal"])
def test_a_spring_ends_and_leaves_nothing_behind(root, board, told, end):
    items = catching(board, (9, 0))
    board.spring((9, 0), run=2)
    assert board.springing
    if end == "key":
        board.press("space", True)
    elif end == "click":
        mouse(board, ("Button-1", (0, 0)), ("ButtonRelease-1", (0, 0)))
    elif end == "deal":
        board.show(faces(Game({(0, 0)}), {}, {}), None)
        items -= 1
    else:
        deadline = time.monotonic() + 30
        while board.springing and time.monotonic() < deadline:
            root.tk.dooneevent()
    assert told == [("probe", (0, 0))] * (end in ("key", "click"))
    assert (board.springing, len(board.find_all())) == (False, items)
    assert not root.tk.call("after", "info")


def test_a_board_destroyed_in_mid_spring_leaves_no_timer(root, board):
    catching(board, (0, 0))
    board.spring((0, 0))
    board.destroy()
    assert not root.tk.call("after", "info")


@pytest.mark.parametrize("size", range(5, 10))
def test_a_smaller_board_fills_the_same_space_and_takes_the_mouse_and_the_keys(board, told, size):
    last, edge, width = size - 1, board.box((9, 9))[2], board.winfo_reqwidth()
    board.move_cursor((9, 9))
    board.show(blank_faces(Grid(size)), None)
    assert 0 <= edge - board.box((last, last))[2] < size and board.winfo_reqwidth() == width
    rulers = [board.itemcget(n, "text") for n in board.find_all() if board.type(n) == "text"]
    assert sorted(rulers) == [*"123456789"[:size], *"ABCDEFGHI"[:size]]
    for key in ("Right", "Down", "space"):
        board.press(key, True)
    mouse(board, ("Button-1", (last, 0)), ("ButtonRelease-1", (last, 0)))
    mouse(board, (f"Button-{RIGHT}", (0, 1)), (f"ButtonRelease-{RIGHT}", (size + 2, 1)))
    sweeps = [("sweep", (x, 1), x == 0) for x in range(size)]
    assert told == [("probe", (last, last)), ("probe", (last, 0)), *sweeps]


@pytest.mark.parametrize(
    ("face", "tinted"),
    [
        (Face(), True),
        (Face(percent=14), False),
        (Face(colours=(0,)), False),
        (Face(accent=Accent.POINTED), False),
    ],
)
def test_the_tint_is_off_while_colour_means_something_else(board, face, tinted):
    def images():
        return [board.itemcget(n, "image") for n in board.find_all() if board.type(n) == "image"]

    board.show(blank_faces(CLASSIC) | {(5, 1): face}, None)
    before = images()
    mouse(board, ("Motion", (0, 0)))
    assert (images() != before) == tinted
