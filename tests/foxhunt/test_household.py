"""People taking turns at one computer. Nothing that one does may touch another's game."""

import shutil
from datetime import date, timedelta

import pytest

from common.foxhunt.board.cell_looks import Sprite
from tools.scenes.foxhunt import click_cell

from .window import (
    ANNA,
    TODAY,
    become,
    catch,
    counters,
    game_of,
    import_folder,
    miss,
    note,
    open_calendar,
    open_daily,
    open_duel,
    open_puzzle,
    panel,
    place,
    placed,
    ready,
    saved_elsewhere,
    shown,
)


@pytest.fixture
def stage(open_game, calendar):
    return open_game("foxhunt", ini=ANNA)


def test_a_new_puzzle_never_deletes_the_one_that_waits(stage):
    open_puzzle(stage, "medium")
    place(stage, 3)
    annas = placed(stage)
    become(stage, "Boris")
    stage.tap("F2")
    assert not placed(stage)
    become(stage, "Anna")
    stage.tap("F2")
    place(stage, 7)
    open_puzzle(stage, "medium")
    assert placed(stage) == annas and len(annas) == 3


def test_a_longer_look_by_another_player_does_not_overwrite_the_daily_puzzle(stage, clock):
    open_daily(stage, "puzzle")
    place(stage, 4)
    annas = placed(stage)
    become(stage, "Boris")
    open_daily(stage, "puzzle")
    clock.now += 25
    become(stage, "Anna")
    stage.tap("F3")
    open_daily(stage, "puzzle")
    assert placed(stage) == annas and len(annas) == 4


def test_another_players_click_cannot_spend_a_move(stage):
    open_daily(stage)
    miss(stage, 2)
    become(stage, "Boris")
    assert counters(stage)[0] == 0
    miss(stage)
    become(stage, "Anna")
    assert counters(stage)[0] == 2


@pytest.mark.parametrize(
    "opened", [lambda s: open_daily(s, "puzzle"), lambda s: open_puzzle(s, "easy")]
)
def test_a_solved_puzzle_leaves_the_screen_with_its_player(stage, opened):
    opened(stage)
    place(stage)
    become(stage, "Boris")
    assert not placed(stage)


def test_a_name_in_another_spelling_keeps_the_streak(stage, calendar):
    for name in ("Алёна", "алена ", "АЛЁНА"):
        stage.tap("F2")
        become(stage, name)
        open_daily(stage)
        catch(stage)
        calendar.today += 1
    open_calendar(stage)
    assert "Streak: 3 days" in stage.words()


@pytest.mark.parametrize(
    ("opened", "played"),
    [
        (lambda stage: open_puzzle(stage, "hard"), lambda stage: place(stage, 2)),
        (lambda stage: open_daily(stage, "puzzle"), lambda stage: place(stage, 2)),
        (open_daily, miss),
        (open_duel, lambda stage: catch(stage, 2)),
    ],
    ids=["puzzle", "daily puzzle", "daily hunt", "duel"],
)
def test_a_launch_reopens_the_game_that_the_player_was_in(stage, open_game, opened, played):
    opened(stage)
    played(stage)
    before = dict(stage.app.board.faces), note(stage)
    stage.quit()
    later = open_game("foxhunt")
    ready(later)
    assert (later.app.board.faces, note(later)) == before


def test_the_tally_of_a_duel_is_kept_between_games(open_game):
    ini = f"{ANNA}[foxhunt]\nopponent = 0\nsecond_player = Boris"
    stage = open_game("foxhunt", ini=ini)
    for name in ("Boris", "Anna"):
        become(stage, name)
        catch(stage)
        stage.tap("F2")
    open_duel(stage)
    catch(stage, 5)
    stage.quit()
    later = open_duel(open_game("foxhunt"))
    assert note(later) == "Duel\n1 : 0"
    assert str(panel(later).cards[1].turn["text"]) == "to move"


def test_undo_survives_a_change_of_grade(stage):
    open_puzzle(stage, "hard")
    place(stage, 2)
    open_puzzle(stage, "easy")
    open_puzzle(stage, "hard")
    stage.tap("Control-z")
    assert len(placed(stage)) == 1


def test_one_players_cross_does_not_block_the_others_move(open_game):
    stage = open_duel(open_game("foxhunt", ini=f"{ANNA}[foxhunt]\nopponent = 0"))
    fox = min(game_of(stage).foxes)
    click_cell(stage, fox, button=3)
    miss(stage)
    assert not shown(stage, sprite=Sprite.CROSS)
    click_cell(stage, fox)
    assert shown(stage, player=1) == {fox}


def test_a_merge_brings_todays_games_to_a_folder_with_sixty_unfinished(
    stage, open_game, tmp_path, tmp_path_factory
):
    open_daily(stage, "puzzle")
    place(stage)
    open_daily(stage)
    miss(stage, 3)
    stage.quit()
    away = tmp_path_factory.mktemp("away")
    for path in tmp_path.glob("records.*"):
        shutil.move(path, away)
    stage = open_game("foxhunt")
    for back in range(1, 61):
        saved_elsewhere(stage, date(2027, 2, 1) - timedelta(back))
    import_folder(stage, away)
    open_daily(stage)
    assert counters(stage)[0] == 3
    open_calendar(stage)
    stage.tap("Alt-c")
    assert "Daily puzzle of 2027-02-01" in stage.root.clipboard_get()


def test_a_calendar_left_open_past_midnight_starts_the_new_days_hunt(stage, calendar):
    open_calendar(stage)
    calendar.today = TODAY + 1
    stage.click_text("Play the &hunt")
    assert note(stage) == "Daily hunt\n2027-02-02"


def test_the_clock_of_a_puzzle_stops_while_the_window_is_minimised(stage, clock):
    events = []
    for name in ("Map", "Unmap"):
        stage.root.bind(
            f"<{name}>", lambda event: events.append((event.widget, event.type.name)), add=True
        )
    open_puzzle(stage, "easy")
    clock.now += 10
    stage.root.iconify()
    stage.wait(lambda: (stage.root, "Unmap") in events)
    clock.now += 200
    events.clear()
    stage.root.deiconify()
    stage.wait(lambda: (stage.root, "Map") in events)
    stage.settle()
    clock.now += 5
    place(stage)
    assert "Solved in 0:15" in " ".join(panel(stage).pane.page.paragraphs)
