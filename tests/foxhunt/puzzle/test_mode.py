"""Puzzles in the real window, by mouse and by keyboard."""

from tkinter import ttk

import pytest

from common.audio.effect import Effect
from common.foxhunt.board.cell_looks import Accent, Sprite, Tally
from common.foxhunt.board.tiles import coat
from common.foxhunt.daily.codes import PuzzleChallenge, read_game
from common.foxhunt.daily.result_view import duration
from common.foxhunt.grid import cell_name, sight
from common.foxhunt.puzzles import ALL_GRADES, GRADES, puzzle
from tools.scenes.foxhunt import click_cell
from tools.scenes.foxhunt_puzzle import deal

from ..window import ANNA, note, open_puzzle, panel, press, ready, said, shown, solve, walk_to

TWO, TWO_FOXES = (8, 2), ((8, 1), (6, 2))  # A 2 of easy puzzle 1999, and the foxes that it sees.


@pytest.fixture
def stage(open_game):
    return open_game("foxhunt", ini=ANNA)


def selected(stage):
    return {cell for cell, face in stage.app.board.faces.items() if face.open and face.colours}


def empty_cells(mode):
    return sorted(mode.solving.markable - mode.solving.puzzle.foxes)


def figures(stage, row):
    return [str(label["text"]) for label in panel(stage).grades.figures[1 + row]]


def test_the_mouse_solves_a_puzzle_and_the_end_tells_the_time(stage, clock, sounds):
    size = stage.app.screen.winfo_reqwidth(), stage.app.screen.winfo_reqheight()
    mode = open_puzzle(stage, "medium")
    made = puzzle(mode.progress.number, "medium")
    assert {cell: stage.app.board.faces[cell].number for cell in made.numbers} == made.numbers
    assert shown(stage, sprite=Sprite.FAINT_CROSS) == mode.solving.given
    assert (stage.app.screen.winfo_reqwidth(), stage.app.screen.winfo_reqheight()) == size
    clock.now = 125
    solve(stage)
    assert shown(stage, caught=True) == made.foxes and stage.app.board.springing
    assert "Solved in 2:05, with no hints." in said(stage)
    assert figures(stage, 1) == ["1", "2:05"] and sounds[-1][0] is Effect.WIN
    stage.click(stage.app.screen.strip.buttons[0])
    challenge = PuzzleChallenge(mode.progress.number, "medium", 125)
    assert read_game(stage.root.clipboard_get()) == challenge
    assert len(stage.app.screen.strip.buttons) == 1
    press(stage, "&New puzzle")
    assert ready(stage) is not mode
    clock.now += 60
    solve(stage)
    assert figures(stage, 1) == ["2", "1:00"] and sounds[-1][0] is Effect.RECORD
    stage.tap("Left")
    stage.wait(lambda: not stage.timers())


def test_the_keyboard_alone_has_every_tool(stage):
    open_puzzle(stage, "easy")
    stage.tap("Alt-a")
    assert ready(stage).progress.grade == "hard"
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
    stage.tap("Control-y", "Alt-l")
    assert not mode.solving.marks
    stage.tap("Alt-u")
    assert shown(stage, sprite=Sprite.FAINT_CROSS) == crossed
    for cell in sorted(mode.solving.puzzle.foxes - mode.solving.foxes):
        walk_to(stage, cell)
        stage.tap("space")
    assert mode.progress.solved
    stage.tap("Control-1")
    assert note(stage) == "Ranked game"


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
    press(stage, "C&lear")
    assert not mode.solving.marks
    press(stage, "&Undo")
    assert mode.solving.marks
    press(stage, "Red&o")
    assert not mode.solving.marks


@pytest.mark.parametrize(
    ("grade", "language"), [("easy", "en"), ("medium", "ru"), ("hard", "ru"), ("forest", "ru")]
)
def test_hint_alone_solves_it_and_sets_no_best_time(open_game, grade, language):
    stage = open_game("foxhunt", ini=ANNA, lang=language)
    mode, steps = deal(stage, 1999, grade), 0
    while step := mode.solving.hint():
        before, steps = dict(mode.solving.marks), steps + 1
        stage.tap("F3")
        assert selected(stage) == set(step.clues) - {None}
        assert mode.solving.marks == before and not panel(stage).pane.is_cut
        press(stage, "H&int")
        assert stage.app.language(step.reason).replace("\n", " ") in said(stage).replace("\n", " ")
        assert mode.solving.marks == before and not panel(stage).pane.is_cut
        assert shown(stage, sprite=Sprite.GHOST_FOX) == step.foxes
        assert shown(stage, sprite=Sprite.GHOST_CROSS) == step.empty
        assert shown(stage, supposed=True) == {step.ghost, *step.crosses} - {None}
        assert shown(stage, tally=Tally.BROKEN) == set(step.failing) - {None}
        for name, colour in panel(stage).pane.page.highlights:
            if name == stage.app.language("left to find"):
                assert str(stage.app.screen.counters.captions[-1]["background"]) == colour
                continue
            (face,) = (face for c, face in stage.app.board.faces.items() if cell_name(c) == name)
            assert colour in (coat(face).fill, coat(face).rim)
        stage.tap("F3")
        assert mode.solving.marks.keys() - before == step.foxes | step.empty
    assert mode.progress.hints == steps
    assert figures(stage, ALL_GRADES.index(grade)) == ["1", "–"]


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


def test_an_unfinished_puzzle_is_saved_with_only_the_time_spent_in_it(stage, open_game, clock):
    mode = open_puzzle(stage, "hard")
    clock.now += 10
    click_cell(stage, empty_cells(mode)[0], button=3)
    clock.now += 5
    stage.choose("&Game", "&Go to", "&Back to my game")
    clock.now += 100
    open_puzzle(stage, "hard")
    clock.now += 7
    assert open_puzzle(stage, "hard").solving.marks == mode.solving.marks
    clock.now += 3600  # Of so long an absence, only five minutes count.
    stage.quit()
    later = open_game("foxhunt")
    resumed = ready(later)
    assert (resumed.solving.puzzle, resumed.solving.marks) == (
        mode.solving.puzzle,
        mode.solving.marks,
    )
    assert resumed.progress.seconds == 10 + 5 + 7 + 300


def test_a_puzzle_that_was_only_studied_is_kept_too(stage, clock):
    studied = open_puzzle(stage, "hard")
    clock.now += 45
    glanced_at = open_puzzle(stage, "easy")
    assert open_puzzle(stage, "hard").solving.puzzle == studied.solving.puzzle
    assert open_puzzle(stage, "easy").solving.puzzle != glanced_at.solving.puzzle


def test_the_panel_counts_the_cells_of_two_selected_numbers(stage):
    deal(stage, 837741871, "medium")
    for cell in ((4, 2), (9, 2), (1, 4), (0, 5)):
        click_cell(stage, cell)
    one, other = (stage.app.mode.solving.unmarked(cell) for cell in ((1, 4), (0, 5)))
    counts = [(swatch.caption, swatch.text) for swatch in panel(stage).pane.page.swatches]
    assert "A6 needs 5 more foxes." in said(stage)
    assert counts == [
        ("Only B5 sees", f"{len(one - other)} cells"),
        ("Both see", f"{len(one & other)} cells"),
        ("Only A6 sees", f"{len(other - one)} cells"),
    ]


@pytest.mark.parametrize(("label", "grade"), [("H&ard", "hard"), ("&Forest", "forest")])
def test_a_puzzle_by_number_is_practice_and_its_code_opens_it_again(stage, label, grade):
    stage.tap("Control-g", "Return")
    assert "Type a game number" in stage.words()
    stage.fill(stage.controls(ttk.Entry)[0], "20270131")
    stage.click_text(label)
    stage.tap("Return")
    assert ready(stage).solving.puzzle == puzzle(20270131, grade)
    solve(stage)
    assert "practice" in said(stage) and figures(stage, ALL_GRADES.index(grade)) == ["0", "–"]
    press(stage, "Copy result")
    stage.tap("Control-1", "Control-v", "Return")
    assert ready(stage).solving.puzzle == puzzle(20270131, grade)
    assert "Your opponent:" in solve(stage)


def test_a_new_language_disturbs_nothing_and_the_classic_hunt_is_untouched(stage):
    click_cell(stage, (0, 0))
    records, tags = stage.app.store.records, ("FLIF", "FS05", "FR05")
    before, hunt = [records.get(tag) for tag in tags], stage.app.players.folder.part("FGAM")
    mode = open_puzzle(stage, "easy")
    stage.tap("F3", "F3", "F3", "F3")
    faces = dict(stage.app.board.faces)
    stage.choose("&View", "&Language", "Русский")
    assert stage.app.board.faces == faces and "Подсказка" in said(stage)
    solve(stage)
    assert mode.progress.solved and [records.get(tag) for tag in tags] == before
    assert stage.app.players.folder.part("FGAM") == hunt != b""


def test_leaving_while_the_puzzle_is_made_stops_the_work(stage):
    stage.app.open_puzzle(1999, GRADES.index("hard"))
    mode = stage.app.mode
    mode.play((0, 0))
    stage.app.back_to_hunt()
    stage.wait(lambda: not stage.timers())
    assert not mode.ready and not mode.solving.marks


def test_durations():
    assert list(map(duration, (1, 60, 3599, 3725))) == ["0:01", "1:00", "59:59", "1:02:05"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_supposition_with_four_complete_numbers_fits_under_the_waiting_list(open_game, language):
    stage = open_game("foxhunt", ini=ANNA, lang=language)
    click_cell(stage, min(deal(stage, 1, "hard").solving.markable))
    mode = deal(stage, 226, "hard")
    mode.solving.follow(mode.solving.hint())
    stage.tap("F3", "F3")
    assert len(mode.tutor.hint.clues) == 5 and mode.tutor.explained
    assert not panel(stage).pane.is_cut, said(stage)
