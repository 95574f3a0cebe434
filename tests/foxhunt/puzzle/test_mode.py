"""Puzzles in the real window, by mouse and by keyboard."""

from tkinter import ttk
from types import SimpleNamespace

import pytest

from common.audio.effect import Effect
from common.foxhunt.board.cell_looks import Accent, Sprite, Tally
from common.foxhunt.board.tiles import coat
from common.foxhunt.daily.codes import PuzzleChallenge, read_game
from common.foxhunt.daily.result_view import duration
from common.foxhunt.grid import cell_name, sight
from common.foxhunt.keys import Command
from common.foxhunt.puzzle import mode as puzzle_mode
from common.foxhunt.puzzle.view import PuzzleAction
from common.foxhunt.puzzles import GRADES, puzzle
from common.foxhunt.standings_saved import PUZZLES
from tools.scenes.foxhunt import click_cell
from tools.scenes.foxhunt_puzzle import deal

ANNA = "[general]\nplayer = Anna\n"
TWO, TWO_FOXES = (8, 2), ((8, 1), (6, 2))  # A 2 of easy puzzle 1999, and the foxes that it sees.
LABELS = dict(zip(GRADES, ("&Easy", "Me&dium", "H&ard"), strict=True))


@pytest.fixture
def stage(open_game):
    """Anna's window, after the walk through the first puzzle."""
    stage = open_game("foxhunt", ini=ANNA)
    stage.app.store.records.put("FTUT", b"\1")
    return stage


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(puzzle_mode, "time", clock)
    return clock


def ready(stage):
    stage.wait(lambda: stage.app.mode.ready)
    return stage.app.mode


def choose(stage, grade):
    stage.choose("&Game", "&Puzzle", LABELS[grade])
    return ready(stage)


def panel(stage):
    return stage.app.screen.panel


def said(stage):
    page = panel(stage).pane.page
    return " ".join([page.title, *page.paragraphs])


def selected(stage):
    return {cell for cell, face in stage.app.board.faces.items() if face.open and face.colours}


def shown(stage, **wanted):
    return {
        cell
        for cell, face in stage.app.board.faces.items()
        if all(getattr(face, key) == value for key, value in wanted.items())
    }


def empty_cells(mode):
    return sorted(mode.solving.markable - mode.solving.puzzle.foxes)


def solve(stage):
    for cell in stage.app.mode.solving.puzzle.foxes - stage.app.mode.solving.foxes:
        click_cell(stage, cell)


def walk_to(stage, cell):
    stage.tap("Left")
    x, y = (b - a for a, b in zip(stage.app.board.cursor, cell, strict=True))
    stage.tap(*["Right"] * x, *["Left"] * -x, *["Down"] * y, *["Up"] * -y)


def figures(stage, row):
    return [str(label["text"]) for label in panel(stage).grades.figures[row]]


def test_the_mouse_solves_a_puzzle_and_the_end_tells_the_time(stage, clock, sounds):
    size = stage.root.winfo_reqwidth(), stage.root.winfo_reqheight()
    mode = choose(stage, "medium")
    made = puzzle(mode.keeper.sitting.number, "medium")
    assert {cell: stage.app.board.faces[cell].number for cell in made.numbers} == made.numbers
    assert shown(stage, sprite=Sprite.FAINT_CROSS) == mode.solving.given
    assert (stage.root.winfo_reqwidth(), stage.root.winfo_reqheight()) == size
    clock.now = 125
    solve(stage)
    assert shown(stage, caught=True) == made.foxes and stage.app.board.springing
    assert "Solved in 2:05, with no hints." in said(stage)
    assert figures(stage, 1) == ["1", "2:05"] and sounds[-1][0] is Effect.WIN
    stage.click(stage.app.screen.strip.buttons[0])
    challenge = PuzzleChallenge(mode.keeper.sitting.number, "medium", 125)
    assert read_game(stage.root.clipboard_get()) == challenge
    stage.click(stage.app.screen.strip.buttons[1])
    assert ready(stage) is not mode
    clock.now += 60
    solve(stage)
    assert figures(stage, 1) == ["2", "1:00"] and sounds[-1][0] is Effect.RECORD
    stage.tap("Left")
    stage.wait(lambda: not stage.timers())


def test_the_keyboard_alone_has_every_tool(stage):
    choose(stage, "easy")
    stage.tap("Alt-a")
    assert ready(stage).keeper.sitting.grade == "hard"
    mode = deal(stage, 1999, "easy")
    for cell in TWO_FOXES:
        walk_to(stage, cell)
        stage.tap("space")
    walk_to(stage, TWO)
    stage.tap("m")
    assert shown(stage, open=True, colours=(0,)) == {TWO} and stage.app.screen.strip.buttons
    crossed = mode.solving.given | mode.solving.unmarked(TWO)
    stage.tap("x")
    assert shown(stage, sprite=Sprite.FAINT_CROSS) == crossed
    stage.tap("Control-z", "Escape")
    assert shown(stage, sprite=Sprite.FAINT_CROSS) == mode.solving.given and not shown(
        stage, open=True, colours=(0,)
    )
    stage.tap("Control-y", "Alt-c")
    assert not mode.solving.marks
    stage.tap("Alt-u")
    assert shown(stage, sprite=Sprite.FAINT_CROSS) == crossed
    for cell in sorted(mode.solving.puzzle.foxes - mode.solving.foxes):
        walk_to(stage, cell)
        stage.tap("space")
    assert mode.keeper.sitting.solved
    stage.tap("Alt-y")
    assert stage.app.mode is stage.app.classic


def test_clicks_put_and_take_off_marks_and_the_numbers_answer(stage):
    mode = deal(stage, 1999, "easy")
    numbers = mode.solving.puzzle.numbers
    cell = (9, 1)
    for fox in (*TWO_FOXES, cell):
        click_cell(stage, fox)
    assert TWO in shown(stage, tally=Tally.BROKEN) and "too many" in stage.app.screen.status.text
    click_cell(stage, cell, button=3)
    assert mode.solving.marks[cell] is False
    click_cell(stage, cell, button=3)
    click_cell(stage, TWO)
    assert mode.solving.marks.keys() == sight(TWO) & mode.solving.markable
    assert mode.solving.foxes == set(TWO_FOXES)
    other = max(numbers, key=numbers.get)
    click_cell(stage, other)
    assert shown(stage, open=True, colours=(0,)) == {other} and not stage.app.screen.strip.buttons
    assert f"needs {mode.solving.lacking()[other]} more" in said(stage)
    stage.click(panel(stage).buttons[PuzzleAction.CLEAR])
    assert not mode.solving.marks
    stage.click(panel(stage).buttons[Command.UNDO])
    assert mode.solving.marks
    stage.click(panel(stage).buttons[Command.REDO])
    assert not mode.solving.marks


@pytest.mark.parametrize(("grade", "language"), [("easy", "en"), ("medium", "ru"), ("hard", "ru")])
def test_hint_alone_solves_it_and_sets_no_best_time(open_game, grade, language):
    stage = open_game("foxhunt", ini=ANNA, lang=language)
    mode, steps = deal(stage, 1999, grade), 0
    while step := mode.solving.hint():
        before, steps = dict(mode.solving.marks), steps + 1
        assert selected(stage) == set(step.clues) - {None}
        assert mode.solving.marks == before and not panel(stage).pane.is_cut
        stage.click(panel(stage).buttons[Command.HINT])
        assert stage.app.language(step.reason) in said(stage).replace("\n", " ")
        assert mode.solving.marks == before and not panel(stage).pane.is_cut
        assert shown(stage, sprite=Sprite.GHOST_FOX) == ({step.ghost} if step.ghost else step.foxes)
        assert shown(stage, sprite=Sprite.GHOST_CROSS) == (step.crosses or step.empty)
        assert shown(stage, tally=Tally.BROKEN) == set(step.failing) - {None}
        for name, colour in panel(stage).pane.page.highlights:
            (face,) = (face for c, face in stage.app.board.faces.items() if cell_name(c) == name)
            assert colour in (coat(face).fill, coat(face).rim)
        stage.tap("F3")  # In the lesson, this selects the clues of the next step too.
        assert mode.solving.marks.keys() - before == step.foxes | step.empty
    assert mode.keeper.sitting.hints == steps
    assert figures(stage, GRADES.index(grade)) == ["1", "–"]


def test_a_drag_crosses_out_as_one_step_and_spares_a_fox(stage):
    mode, board = deal(stage, 1999, "easy"), stage.app.board
    click_cell(stage, (1, 0))
    for x, event in enumerate(("ButtonPress-3", *["B3-Motion"] * 3, "ButtonRelease-3")):
        left, top, right, bottom = board.box((min(x, 3), 0))
        board.event_generate(f"<{event}>", x=(left + right) // 2, y=(top + bottom) // 2)
    assert mode.solving.marks == {(0, 0): False, (1, 0): True, (3, 0): False}
    stage.tap("Control-z")
    assert mode.solving.marks == {(1, 0): True}


def test_hint_first_points_out_a_wrong_mark(stage):
    mode = deal(stage, 1999, "easy")
    stage.tap("F3")
    wrong = empty_cells(mode)[0]
    click_cell(stage, wrong)
    stage.tap("F3")
    assert shown(stage, accent=Accent.WRONG) == {wrong} and cell_name(wrong) in said(stage)
    stage.tap("F3")
    assert not mode.solving.marks and not shown(stage, accent=Accent.WRONG)


def test_a_lit_step_goes_when_the_marks_that_it_rests_on_go(stage):
    deal(stage, 1999, "easy")
    stage.tap("F3", "F3", "F3", "F3")
    assert selected(stage)
    stage.tap("Control-z")
    assert not selected(stage)


def test_only_the_first_puzzle_ever_has_a_walk_through(open_game):
    stage = open_game("foxhunt")
    mode = deal(stage, 1999, "easy")
    assert "Lesson: step 1" in said(stage)
    assert mode.keeper.sitting.hints == 0
    stage.click(stage.app.screen.strip.buttons[0])
    assert "step" not in said(stage) and not selected(stage)
    stage.quit()
    again = open_game("foxhunt")
    assert not choose(again, "hard").tutor.hint


def test_an_unfinished_puzzle_is_saved_with_only_the_time_spent_in_it(stage, open_game, clock):
    mode = choose(stage, "hard")
    clock.now += 10
    click_cell(stage, empty_cells(mode)[0], button=3)
    clock.now += 5
    stage.choose("&Game", "&Back to my game")
    clock.now += 100
    choose(stage, "hard")
    clock.now += 7
    assert choose(stage, "hard").solving.marks == mode.solving.marks
    clock.now += 3600  # Of so long an absence, only five minutes count.
    stage.quit()
    later = open_game("foxhunt")
    assert later.app.mode is later.app.classic
    resumed = choose(later, "hard")
    assert (resumed.solving.puzzle, resumed.solving.marks) == (
        mode.solving.puzzle,
        mode.solving.marks,
    )
    assert resumed.keeper.sitting.seconds == 10 + 5 + 7 + 300


def test_a_slip_on_new_puzzle_loses_nothing(stage):
    first = choose(stage, "easy")
    click_cell(stage, empty_cells(first)[0])
    stage.tap("F2", "F2")
    assert ready(stage).solving.puzzle != first.solving.puzzle
    stage.click(stage.app.screen.strip.buttons[0])
    assert ready(stage).solving.marks == first.solving.marks
    stage.tap("F2")
    ready(stage)
    solve(stage)
    assert not choose(stage, "easy").solving.marks


def test_a_puzzle_that_was_only_studied_is_kept_too(stage, clock):
    studied = choose(stage, "hard")
    clock.now += 45
    glanced_at = choose(stage, "easy")
    assert choose(stage, "hard").solving.puzzle == studied.solving.puzzle
    assert choose(stage, "easy").solving.puzzle != glanced_at.solving.puzzle


def test_the_panel_counts_the_cells_of_two_selected_numbers(stage):
    deal(stage, 837741871, "medium")
    for cell in ((4, 2), (9, 2), (1, 4), (0, 5)):
        click_cell(stage, cell)
    one, other = (stage.app.mode.solving.unmarked(cell) for cell in ((1, 4), (0, 5)))
    counts = [(swatch.caption, swatch.figure) for swatch in panel(stage).pane.page.swatches]
    assert "A6 needs 5 more foxes." in said(stage)
    assert counts == [
        ("Only B5", len(one - other)),
        ("Shared", len(one & other)),
        ("Only A6", len(other - one)),
    ]


def test_each_name_keeps_its_own_puzzle_and_the_field_offers_the_names(stage):
    annas = choose(stage, "easy")
    click_cell(stage, empty_cells(annas)[0])
    stage.fill(panel(stage).name, "{Boris} $x")
    stage.tap("Return", "F2")
    ready(stage)
    solve(stage)
    assert figures(stage, 0)[0] == "1"
    stage.tap("Alt-p")
    stage.key("KeyPress", "Down")
    stage.wait(lambda: stage.focused.endswith(".popdown.f.l"))
    assert stage.root.tk.call(stage.focused, "get", 0) == "{Boris} $x"
    stage.key("KeyPress", "Down")
    stage.key("KeyPress", "Return")
    stage.wait(lambda: stage.focused == str(stage.app.board))
    assert stage.app.session.name == "Anna" and figures(stage, 0)[0] == "0"
    stage.click(panel(stage).grades.buttons[0])
    assert ready(stage).solving.marks == annas.solving.marks


def test_a_result_with_no_name_takes_the_name_typed_next(open_game, clock):
    stage = open_game("foxhunt")
    choose(stage, "easy")
    clock.now += 30
    solve(stage)
    assert stage.focused == str(panel(stage).name) and not panel(stage).pane.is_cut
    stage.tap("A", "n", "n")
    records = stage.app.store.records
    assert [PUZZLES.of(records, name)[0] for name in ("", "An", "Ann")] == [(0, 0), (0, 0), (1, 30)]


def test_a_puzzle_by_number_is_practice(stage):
    stage.choose("&Game", "&Puzzle", "By &number…")
    stage.tap("Return")
    assert "whole number" in stage.words()
    stage.fill(stage.controls(ttk.Entry)[0], "20270131")
    stage.click_text("H&ard")
    stage.tap("Return")
    assert ready(stage).solving.puzzle == puzzle(20270131, "hard")
    solve(stage)
    assert "practice" in said(stage) and figures(stage, 2) == ["0", "–"]


def test_a_new_language_disturbs_nothing_and_the_classic_hunt_is_untouched(stage):
    click_cell(stage, (0, 0))
    records, tags = stage.app.store.records, ("FGAM", "FLIF", "FS05", "FR05")
    before = [records.get(tag) for tag in tags]
    mode = choose(stage, "easy")
    stage.tap("F3", "F3", "F3", "F3")
    faces = dict(stage.app.board.faces)
    stage.choose("&View", "&Language", "Русский")
    assert stage.app.board.faces == faces and "Подсказка" in said(stage)
    solve(stage)
    assert mode.keeper.sitting.solved and [records.get(tag) for tag in tags] == before


def test_leaving_while_the_puzzle_is_made_stops_the_work(stage):
    menu, index = stage.find_in_menu("&Game", "&Puzzle", "H&ard")
    menu.invoke(index)
    mode = stage.app.mode
    mode.play((0, 0))
    stage.app.back_to_hunt()
    stage.wait(lambda: not stage.timers())
    assert not mode.ready and not mode.solving.marks


def test_durations():
    assert list(map(duration, (1, 60, 3599, 3725))) == ["0:01", "1:00", "59:59", "1:02:05"]
