"""Selection, crossing out and undo in a hunt, by mouse and by keyboard."""

import random

import pytest

from common.audio.effect import Effect
from common.foxhunt.board.cell_looks import Tally
from common.foxhunt.grid import CELLS
from common.foxhunt.hunt.saved import Hunt, Mark
from common.foxhunt.rules import Options, deal
from common.foxhunt.solver import best_move, finish
from common.foxhunt.solver.proofs import proving
from tools.scenes.foxhunt import click_cell, drag

FOXES = deal(7, 5)
# An empty cell of game 7 that sees exactly one fox.
ONE = next(c for c in CELLS if c not in FOXES and len(Options().sight(c) & FOXES) == 1)


@pytest.fixture
def practice(open_game):
    return open_game("foxhunt", game=7)


@pytest.fixture
def scored(open_game):
    stage = open_game("foxhunt")
    stage.app.session.own = stage.app.session.hunt = Hunt(7, 5, Options())
    return stage


def marks(stage):
    return stage.app.session.hunt.marks


def selected(stage):
    return {cell for cell, face in stage.app.board.faces.items() if face.open and face.colours}


def test_two_numbers_stay_selected_until_escape_and_their_cells_are_counted(practice):
    numbers = [cell for cell in CELLS if len(Options().sight(cell) & FOXES) and cell not in FOXES][
        :3
    ]
    for cell in numbers[:2]:
        click_cell(practice, cell)
        click_cell(practice, cell, button=3)
    click_cell(practice, numbers[2])
    practice.tap("m")
    assert selected(practice) == set(numbers[1:])
    practice.choose("&View", "&Language", "Русский")
    assert (selected(practice), practice.app.board.cursor) == (set(numbers[1:]), numbers[2])
    one, other = (Options().sight(cell) - set(numbers) for cell in (numbers[2], numbers[1]))
    counts = [int(swatch.text.split()[0]) for swatch in practice.app.screen.pane.page.swatches]
    assert counts == [len(one - other), len(one & other), len(other - one)]
    practice.tap("Escape")
    assert (selected(practice), practice.app.screen.pane) == (set(), None)


def test_no_fox_springs_with_animations_off(open_game):
    stage = open_game("foxhunt", game=7, ini="[general]\nanimations = no\n")
    click_cell(stage, min(FOXES))
    assert stage.app.board.faces[min(FOXES)].caught and not stage.app.board.springing


@pytest.mark.parametrize("how", ["mouse", "keys"])
def test_a_drag_crosses_cells_spares_a_flag_and_is_one_step_of_undo(scored, how):
    scored.tap("Right", "m", "m", "Left")
    if how == "mouse":
        drag(scored, (0, 0), (3, 0))
    else:
        scored.tap(*["Control-Right"] * 3)
    crossed = dict.fromkeys([(0, 0), (2, 0), (3, 0)], Mark.NO_FOX) | {(1, 0): Mark.MAYBE}
    assert marks(scored) == crossed
    scored.tap("Control-z")
    assert marks(scored) == {(1, 0): Mark.MAYBE}
    scored.choose("&Game", "&Tools", "&Redo")
    assert marks(scored) == crossed


@pytest.mark.parametrize("how", ["middle", "key", "menu", "button"])
def test_one_command_crosses_out_what_a_number_sees(scored, how):
    click_cell(scored, ONE)
    if how == "middle":
        click_cell(scored, ONE, button=2)
    elif how == "key":
        scored.tap("x")
    elif how == "menu":
        scored.choose("&Game", "&Tools", "&Cross out what the number sees")
    else:
        click_cell(scored, ONE, button=3)
        scored.click(scored.app.screen.strip.buttons[0])
    assert marks(scored) == dict.fromkeys(Options().sight(ONE), Mark.NO_FOX)
    scored.choose("&Game", "&Tools", "&Undo")
    assert marks(scored) == {}


def test_a_number_answers_to_flags(practice):
    click_cell(practice, ONE)
    seen = []
    for cell in sorted(Options().sight(ONE))[:2] * 2:
        click_cell(practice, cell, button=3)
        seen.append(practice.app.board.faces[ONE].tally)
    assert seen == [Tally.SHORT, Tally.SHORT, Tally.MET, Tally.BROKEN]


def test_a_scored_games_moves_stand_until_it_becomes_practice(scored):
    click_cell(scored, (9, 9), button=3)
    click_cell(scored, ONE)
    scored.tap("Control-z", "Control-z")
    hunt = scored.app.session.hunt
    assert (hunt.game.moves, hunt.marks, hunt.practice) == (1, {}, False)
    scored.tap("F3")
    scored.click_text("&Yes")
    scored.tap("Control-z")
    assert hunt.game.moves == 0


def test_undo_and_redo_retrace_any_practice_game(practice):
    dice, hunt = random.Random(1), practice.app.session.hunt
    cells = sorted(set(CELLS[:30]) - {min(FOXES)})

    def position():
        return hunt.game.score, dict(hunt.game.numbers), dict(hunt.marks)

    seen = [position()]
    for _ in range(30):
        click_cell(practice, dice.choice(cells), button=dice.choice([1, 3, 3, 3, 2]))
        if position() != seen[-1]:
            seen.append(position())
    assert hunt.game.moves > 2 and hunt.marks
    for key, expected in (("Control-z", seen[-2::-1]), ("Control-y", seen[1:])):
        assert [practice.tap(key) or position() for _ in expected] == expected
    assert hunt.assisted


def test_a_new_deal_forgets_the_selection_and_undo(practice):
    click_cell(practice, ONE)
    practice.tap("m", "x", "Control-z", "F2", "Control-y", "Control-z")
    assert (practice.app.mode.selection, marks(practice)) == ({}, {})


def test_each_action_has_its_sound(practice, sounds):
    click_cell(practice, ONE)
    first, second, third = sorted(FOXES)[:3]
    for cell, button in ((third, 3), (third, 1), (first, 1), (second, 1)):
        click_cell(practice, cell, button)
    assert sounds == [
        (Effect.BEARING, 1),
        (Effect.MARK, 0),
        (Effect.REFUSED, 0),
        (Effect.CATCH, 1),
        (Effect.CATCH, 2),
    ]
    practice.tap("F12")
    click_cell(practice, third, button=3)
    assert len(sounds) == 5


@pytest.mark.parametrize("shading", [True, False])
def test_a_proof_accounts_for_the_shaded_cells_which_get_no_cross(practice, shading):
    session = practice.app.session
    session.hunt = Hunt(7, 8, Options(shade_level1=shading), chosen=True)
    game = session.hunt.game
    for cell in ((4, 4), (2, 6), (7, 3)):
        click_cell(practice, cell)
    while not finish(proving(game.view())):
        click_cell(practice, best_move(game.view()))
    practice.tap("F3")
    practice.wait(lambda: practice.app.classic.assistant.hint)
    practice.tap("F3")
    said = " ".join(practice.app.screen.pane.page.paragraphs)
    assert "only place" in said and ("The striped cells have no foxes." in said) == shading
