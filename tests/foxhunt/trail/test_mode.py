"""The trail in the real window: its map, its lessons, stars and each player's progress."""

from tkinter import ttk

import pytest

from common.audio.effect import Effect
from common.foxhunt.board.cell_looks import Accent, Sprite, Tally
from common.foxhunt.board.tiles import SELECTION_COLOURS
from common.foxhunt.keys import Tab
from common.foxhunt.puzzles import trail
from common.foxhunt.saved import progress
from common.foxhunt.trail.view import Progress
from tools.scenes.foxhunt import click_cell, click_tab
from tools.scenes.foxhunt_trail import award, follow, open_map, open_stop

from .. import window as w


@pytest.fixture
def stage(open_game):
    return open_game("foxhunt", ini=w.ANNA)


def stops(stage):
    return open_map(stage).map.trail.stops


def test_a_newcomer_starts_on_the_map_and_needs_only_the_keyboard(stage):
    size = stage.app.screen.winfo_reqwidth(), stage.app.screen.winfo_reqheight()
    stage.tap("Control-3")
    assert w.said(stage).startswith("1. One number at a time This is a lesson.")
    assert (stage.app.screen.winfo_reqwidth(), stage.app.screen.winfo_reqheight()) == size
    stage.tap("Right", "Return")
    assert w.ready(stage).solving.puzzle == trail()[1] and "timed" not in w.said(stage)
    for fox in sorted(trail()[1].foxes):
        w.walk_to(stage, fox)
        stage.tap("space")
    assert "earned a star" in w.said(stage)
    stage.tap("F2")
    assert w.ready(stage).solving.puzzle == trail()[2]
    stage.tap("Alt-t")
    assert w.counters(stage) == [1, 1] and w.panel(stage).map.cursor == 0
    stage.tap("Alt-f")
    assert w.ready(stage).solving.puzzle.trees


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_lesson_leads_to_a_star_and_can_be_played_again(open_game, language):
    stage = open_game("foxhunt", ini=w.ANNA, lang=language)
    for number in (*range(1, 60, 10), 1):
        mode = open_stop(stage, number)
        assert not w.panel(stage).pane.is_cut
        w.press(stage, "&Start the lesson")
        pale = w.shown(stage, sprite=Sprite.GHOST_FOX) | w.shown(stage, sprite=Sprite.GHOST_CROSS)
        assert pale or w.shown(stage, supposed=True)
        while step := mode.tutor.hint:
            if not mode.tutor.explained:
                stage.tap("F3")
            assert not w.panel(stage).pane.is_cut
            follow(stage, step)
    assert stops(stage) == [Progress.STAR, *[Progress.UNSOLVED] * 9] * 6


@pytest.mark.parametrize("number", [1, 11, 21, 31, 41, 42, 51])
def test_russian_hints_fit_under_the_list_of_waiting_puzzles(open_game, number):
    stage = open_game("foxhunt", ini=w.ANNA, lang="ru")
    click_cell(stage, min(open_stop(stage, 2).solving.markable))
    mode = open_stop(stage, number)
    while step := mode.solving.hint():
        while not (mode.tutor.hint and mode.tutor.explained):
            assert not w.panel(stage).pane.is_cut, w.said(stage)
            stage.tap("F3")
        assert not w.panel(stage).pane.is_cut, w.said(stage)
        follow(stage, step)


def test_a_lesson_points_out_a_slip_at_once_and_can_be_skipped(stage):
    solving = open_stop(stage, 1).solving
    wrong = min(solving.markable - solving.puzzle.foxes)
    stage.tap("F3")
    click_cell(stage, wrong)
    assert w.shown(stage, accent=Accent.WRONG) == {wrong}
    click_cell(stage, wrong)
    assert w.said(stage).startswith("Lesson") and w.counters(stage)[0] == 0
    w.press(stage, "Skip the lesson")
    click_cell(stage, wrong)
    assert not w.shown(stage, accent=Accent.WRONG)


def test_a_hint_costs_the_star_until_it_is_solved_again_and_a_star_is_never_lost(stage):
    for hint, expected in ((True, Progress.SOLVED), (False, Progress.STAR), (True, Progress.STAR)):
        open_stop(stage, 35)
        stage.tap(*["F3"] * hint)
        w.solve(stage)
        assert stops(stage)[34] is expected
    counts = progress(stage.app.players.current)
    assert (counts["trail"], counts["puzzles"], counts["unfinished"]) == (1, 0, 0)


def test_each_player_has_their_own_map_and_a_launch_reopens_the_puzzle(stage, open_game):
    award(stage, 3)
    open_stop(stage, 4)
    w.place(stage, 1)
    annas = w.placed(stage)
    w.become(stage, "Boris")
    assert w.counters(stage) == [0, 0] and not w.panel(stage).waiting.winfo_viewable()
    w.become(stage, "Anna")
    assert w.counters(stage) == [3, 2] and "You have started" in w.said(stage)
    w.pick(stage, w.panel(stage).waiting, "Trail 4")
    assert w.placed(stage) == annas
    click_tab(stage, Tab.HUNT)
    click_tab(stage, Tab.PUZZLES)
    stage.quit()
    later = open_game("foxhunt")
    assert w.placed(later) == annas and w.note(later) == "Trail\n4 of 60"


def test_the_map_marks_an_unfinished_puzzle(stage):
    click_cell(stage, min(open_stop(stage, 4).solving.markable))
    view = open_map(stage).map
    assert view.trail.started == {3} and len(view.find_withtag("started")) == 1


def test_the_end_is_celebrated(stage, sounds):
    award(stage, 59)
    open_stop(stage, 60)
    assert "last puzzle" in w.solve(stage) and sounds[-1][0] is Effect.RECORD
    w.press(stage, "&To the map")
    assert w.said(stage).startswith("Well done!") and w.counters(stage) == [60, 45]


def test_a_double_click_on_the_map_places_no_fox(stage):
    view, board = open_map(stage).map, stage.app.board

    def click(widget, stop, time):
        x, y = middles[stop]
        for event in ("<Button-1>", "<ButtonRelease-1>"):
            widget.event_generate(event, x=x, y=y, time=time)

    middles = [view.middle(stop) for stop in range(60)]
    for stop in range(20, 30):
        click(open_map(stage).map, stop, 1000)
        solving = w.ready(stage).solving
        click(board, stop, 1200)
        assert not solving.marks
        click(board, stop, 3000)
        if solving.marks:
            return
    pytest.fail("none of these stops lies over a free cell")


def test_the_count_of_foxes_has_its_colour_in_a_hint(stage):
    mode, pane = open_stop(stage, 11), w.panel(stage).pane
    stage.tap("F3")
    while None not in mode.tutor.hint.clues:
        follow(stage, mode.tutor.hint)
    colour = str(stage.app.screen.counters.captions[-1]["background"])
    assert colour == SELECTION_COLOURS[1]
    painted = [n for n in pane.find_all() if pane.type(n) == "rectangle"]
    widths = [
        pane.coords(n)[2] - pane.coords(n)[0] for n in painted if pane.itemcget(n, "fill") == colour
    ]
    assert sum(widths) >= stage.app.look.font().measure("lefttofind")


def test_the_lesson_on_trees_says_that_a_tree_hides_cells(stage):
    open_stop(stage, 31)
    stage.tap("F3")
    assert "B2 doesn't see past the trees." in w.said(stage)


def test_a_lost_file_of_puzzles_is_named(stage, monkeypatch):
    monkeypatch.setattr("common.foxhunt.puzzles.get_data", lambda *_names: b"")
    stage.tap("Control-3", "Return")
    assert "puzzles.txt is missing or damaged" in w.status(stage)


def test_the_lesson_on_supposing_leads_through_a_trial(stage):
    mode = open_stop(stage, 41)
    stage.tap("F3")
    step = mode.tutor.hint
    assert w.shown(stage, supposed=True) == {step.ghost, *step.crosses}
    assert w.said(stage).endswith("see it for yourself, press Try.") and "So A6" in w.said(stage)
    assert not w.shown(stage, sprite=Sprite.GHOST_CROSS)
    stage.tap("t")
    assert not w.shown(stage, tally=Tally.BROKEN)
    assert w.shown(stage, supposed=True) == {step.ghost} and not w.shown(stage, trial=True)
    for cell, words in zip(
        (step.ghost, *step.clues[:-1]), ("Click A6", "Now click F1", "Now click F6"), strict=True
    ):
        assert words in w.said(stage) and "So A6" not in w.said(stage)
        click_cell(stage, cell)
        assert not w.shown(stage, supposed=True)
    assert w.shown(stage, tally=Tally.BROKEN) >= set(step.failing)
    assert "Discard trial" in w.said(stage) and "So A6 is empty." in w.said(stage)
    stage.tap("d")
    assert mode.tutor.hint == step and w.said(stage).endswith("Right-click A6.")
    assert not w.shown(stage, supposed=True)


def test_a_click_on_the_supposed_fox_starts_a_trial_and_the_answer_strikes_it_through(stage):
    mode = open_stop(stage, 42)
    while not (step := mode.solving.hint()).ghost:
        follow(stage, step)
    stage.tap("F3")
    assert "Press Try and put a fox in F1." in w.said(stage)
    click_cell(stage, step.ghost)
    assert w.shown(stage, trial=True) == {step.ghost} and "Now click F2" in w.said(stage)
    stage.tap("d", "F3")
    assert w.shown(stage, sprite=Sprite.GHOST_CROSS, supposed=True) == {step.ghost}
    assert w.shown(stage, needs=0) >= set(step.clues[:-1])
    assert w.said(stage).endswith("Right-click F1.")


def test_a_lesson_speaks_of_the_star_only_until_it_is_lost(stage):
    mode = open_stop(stage, 21)
    stage.tap("F3")
    assert "no star" in w.said(stage)
    while not mode.progress.hints:
        stage.tap("F3")
    while mode.tutor.hint:
        assert "star" not in w.said(stage) and "for free" not in w.said(stage)
        stage.tap("F3")


def test_numbered_game_opens_from_a_puzzle_of_the_trail(stage):
    open_stop(stage, 2)
    stage.tap("Control-g")
    stage.fill(stage.controls(ttk.Entry)[0], "1999")
    stage.tap("Return")
    assert w.note(stage).endswith("1999")
