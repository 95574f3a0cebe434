"""The classic hunt's records, statistics and unfinished game."""

from zlib import crc32

import pytest

from common.foxhunt.hunt import statistics_saved as statistics
from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.parts_saved import CLASSIC_HUNTS
from common.foxhunt.rules import Options
from common.foxhunt.scoring import Bonus, Lifetime
from common.players.roster import Players
from common.players.saved_games import SavedGame
from common.storage.ranking import today
from tools.scenes.foxhunt import click_cell

from ..window import catch, counters, game_of, miss, panel


@pytest.fixture
def stage(open_game):
    return open_game("foxhunt", ini="[foxhunt]\nask_before_reveal = no")


def kept(stage):
    sections = [stage.app.store.records.get(t) for t in ("FR05", "FR08", "FS05", "FS08", "FLIF")]
    return [*sections, CLASSIC_HUNTS.waiting(stage.app.players.folder)]


def reveal(stage):
    stage.click(panel(stage).reveal)


def ask_for_a_hint(stage):
    stage.tap("F3")
    if stage.app.dialog:
        stage.click_text("&Yes")


def can_go_back(stage):
    menu, index = stage.find_in_menu("&Game", "&Go to", "&Back to my game")
    return menu.entrycget(index, "state") == "normal"


def go_back(stage):
    stage.choose("&Game", "&Go to", "&Back to my game")


def record(name, moves, score):
    return Record(name, moves, score, Options(), 20270131, crc32(name.encode()) % 999)


def test_a_table_ranks_by_moves_then_points_then_age_and_keeps_ten(open_store):
    ranking = table(open_store("foxhunt").records, 5)
    for entry in [record("old", 9, 10), record("new", 9, 10), record("rich", 9, 11)]:
        ranking.enter(entry)
    for moves in range(20, 10, -1):
        ranking.enter(record(str(moves), moves, 999))
    ranking.enter(record("quick", 8, -50))
    names = [entry.name for entry in ranking.entries()]
    assert names == ["quick", "rich", "old", "new", "11", "12", "13", "14", "15", "16"]


@pytest.mark.parametrize(("at_the_win", "kept"), [("Лис", "Лис"), ("", "Ли 🦊"), (" ", "Ли 🦊")])
def test_a_record_keeps_its_name_and_only_a_nameless_one_takes_another(
    stage, open_store, at_the_win, kept
):
    stage.fill(panel(stage).name, at_the_win)
    catch(stage)
    for typed in ("", "Л", "Ли 🦊"):
        stage.fill(panel(stage).name, typed)
    stage.tap("F2")
    stage.fill(panel(stage).name, "someone else")
    stage.quit()
    (entry,) = table(open_store("foxhunt").records, 5).entries()
    assert (entry.name, entry.moves, entry.options, entry.date) == (kept, 5, Options(), today())


def test_two_windows_both_keep_their_records_and_only_the_first_its_game(stage, open_game):
    second = open_game("foxhunt")
    for window in (stage, second):
        catch(window)
        window.tap("F2")
        miss(window)
    foxes = game_of(stage).foxes
    stage.quit()
    second.quit()
    later = open_game("foxhunt")
    records = later.app.store.records
    assert (len(table(records, 5).entries()), game_of(later).foxes) == (2, foxes)
    assert statistics.lifetime(records) == Lifetime(12, 10, 4, 3)


def test_a_second_window_deals_afresh(stage, open_game):
    miss(stage)
    stage.quit()
    assert [counters(open_game("foxhunt"))[0] for _window in range(2)] == [1, 0]


def test_statistics_count_a_game_at_its_first_move_and_a_win_at_its_last(stage):
    stage.tap("F2")
    miss(stage)
    reveal(stage)
    for misses in (2, 0, 1):
        stage.tap("F2")
        miss(stage, misses)
        catch(stage)
    assert statistics.tally(stage.app.store.records, 5) == (4, 3, 5, 18, (7, 5, 6))
    assert len(table(stage.app.store.records, 5).entries()) == 3


def test_the_hundredth_launch_pays_with_its_first_move_only(open_store, open_game):
    store = open_store()
    statistics.add_to_lifetime(store.records, Lifetime(launches=99))
    store.close()
    stage, paid = open_game("foxhunt"), []
    for _game in range(2):
        miss(stage)
        paid.append(game_of(stage).history[0].points.get(Bonus.HUNDREDTH_LAUNCH))
        stage.tap("F2")
    assert paid == [500, None]


@pytest.mark.parametrize("foxes", [5, 8])
def test_a_numbered_game_leaves_records_statistics_and_the_saved_game_alone(stage, foxes):
    miss(stage)
    before = kept(stage)
    stage.app.session.choose(7, foxes)
    miss(stage)
    catch(stage)
    assert game_of(stage).won and kept(stage) == before
    go_back(stage)
    assert counters(stage)[0] == 1


def test_an_assisted_game_is_practice_from_then_on_even_after_a_restart(stage, open_game):
    miss(stage)
    ask_for_a_hint(stage)
    stage.quit()
    stage = open_game("foxhunt")
    before = kept(stage)[:-1]
    catch(stage)
    assert (counters(stage)[0], kept(stage)[:-1]) == (6, before)


@pytest.mark.parametrize(("wins", "moves"), [(0, 0), (0, 3), (1, 0), (1, 1)])
def test_a_game_that_turns_into_practice_leaves_the_statistics(stage, wins, moves):
    for _ in range(wins):
        miss(stage)
        reveal(stage)
        stage.tap("F2")
        catch(stage)
        stage.tap("F2")
    before = stage.app.store.records.get("FS05")
    miss(stage, moves)
    ask_for_a_hint(stage)
    ask_for_a_hint(stage)
    catch(stage)
    assert stage.app.store.records.get("FS05") == before


def test_the_old_hunt_waits_through_any_deals_until_a_new_ones_first_move(stage):
    miss(stage)
    old = game_of(stage)
    stage.tap("F2")
    click_cell(stage, (0, 0), button=3)
    stage.fill(panel(stage).count, "9")
    stage.tap("Return", "Alt-l", "F2")
    reveal(stage)
    stage.app.session.choose(7, 5)
    miss(stage)
    go_back(stage)
    stage.click_text("&No")
    assert game_of(stage) is not old
    go_back(stage)
    stage.click_text("&Yes")
    assert (game_of(stage), panel(stage).count.get()) == (old, "5")
    assert panel(stage).boxes[0].instate(["selected"])
    stage.tap("F2")
    miss(stage)
    assert not can_go_back(stage)
    assert [state.data for state in kept(stage)[-1]] == [stage.app.session.hunt.to_bytes()]


def test_a_deal_over_a_numbered_game_goes_back_to_it_and_then_to_the_players_own(stage):
    miss(stage)
    own = game_of(stage)
    stage.app.session.choose(7, 8)
    miss(stage)
    numbered = game_of(stage)
    stage.tap("F2")
    go_back(stage)
    assert (game_of(stage), numbered.moves) == (numbered, 1)
    go_back(stage)
    stage.click_text("&Yes")
    assert (game_of(stage), own.moves) == (own, 1)
    assert not can_go_back(stage)


def test_a_bad_saved_game_gives_a_fresh_deal_and_costs_no_record(open_store, open_game):
    store = open_store()
    table(store.records, 5).enter(record("A", 9, 9))
    SavedGame(Players(store).folder, CLASSIC_HUNTS, 7).save(b"not a game")
    store.close()
    stage = open_game("foxhunt")
    stage.wait(lambda: stage.app.dialog)
    assert "could not be read" in stage.words()
    assert (counters(stage)[0], len(table(stage.app.store.records, 5).entries())) == (0, 1)


def test_changes_after_the_end_apply_to_the_next_game_only(stage):
    catch(stage)
    stage.fill(panel(stage).count, "7")
    stage.tap("Return", "Alt-d")
    assert (len(game_of(stage).foxes), game_of(stage).options) == (5, Options())
    stage.tap("F2")
    assert (game_of(stage).left, game_of(stage).options) == (7, Options(diagonals=False))
