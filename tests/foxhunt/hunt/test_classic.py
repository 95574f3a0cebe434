import pytest

from common.foxhunt.grid import CELLS
from common.foxhunt.hunt import statistics_saved as statistics
from common.foxhunt.hunt.classic_saved import Session
from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.hunt.saved import Mark
from common.foxhunt.rules import Options
from common.foxhunt.scoring import Bonus, Lifetime
from common.storage.ranking import today


def win(session):
    for fox in sorted(session.hunt.game.hidden):
        session.probe(fox)


def miss(session):
    game = session.hunt.game
    return session.probe(next(c for c in CELLS if c not in game.foxes and c not in game.numbers))


def kept(store):
    return [store.records.get(tag) for tag in ("FR05", "FR08", "FS05", "FS08", "FLIF", "FGAM")]


def record(name, moves, score):
    return Record(name, moves, score, Options(), 20270131, 1)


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
    open_store, at_the_win, kept
):
    store = open_store("foxhunt")
    session = Session(store)
    session.set_name(at_the_win)
    win(session)
    for typed in ("", "Л", "Ли 🦊"):
        session.set_name(typed)
    session.deal()
    session.set_name("someone else")
    store.close()
    (entry,) = table(open_store("foxhunt").records, 5).entries()
    assert (entry.name, entry.moves, entry.options, entry.date) == (kept, 5, Options(), today())


def test_two_windows_both_keep_their_records_and_only_the_first_its_game(open_store):
    stores = open_store("foxhunt"), open_store("foxhunt")
    first, second = map(Session, stores)
    for session in (first, second):
        win(session)
        session.deal()
        miss(session)
    for store in stores:
        store.close()
    later = Session(open_store("foxhunt"))
    assert len(later.table.entries()) == 2
    assert later.hunt.number == first.hunt.number
    assert statistics.lifetime(later.records) == Lifetime(12, 10, 4, 3)


def test_a_second_window_deals_afresh(open_store):
    store = open_store("foxhunt")
    miss(Session(store))
    store.close()
    first, second = Session(open_store("foxhunt")), Session(open_store("foxhunt"))
    assert (first.hunt.game.moves, second.hunt.game.moves) == (1, 0)


def test_statistics_count_a_game_at_its_first_move_and_a_win_at_its_last(open_store):
    session = Session(open_store("foxhunt"))
    session.deal()
    miss(session)
    session.reveal()
    for misses in (2, 0, 1):
        session.deal()
        for _ in range(misses):
            miss(session)
        win(session)
    assert statistics.tally(session.records, 5) == (4, 3, 5, 18, (7, 5, 6))
    assert len(session.table.entries()) == 3


def test_the_hundredth_launch_pays_with_its_first_move_only(open_store):
    store = open_store("foxhunt")
    statistics.add_to_lifetime(store.records, Lifetime(launches=99))
    session = Session(store)
    assert miss(session).points[Bonus.HUNDREDTH_LAUNCH] == 500
    session.deal()
    assert Bonus.HUNDREDTH_LAUNCH not in miss(session).points


@pytest.mark.parametrize("foxes", [5, 8])
def test_a_chosen_game_leaves_records_statistics_and_the_saved_game_alone(open_store, foxes):
    store = open_store("foxhunt")
    session = Session(store)
    miss(session)
    before = kept(store)
    session.choose(7, foxes)
    miss(session)
    win(session)
    assert session.hunt.game.won
    assert kept(store) == before
    session.go_back()
    assert session.hunt.game.moves == 1


def test_an_assisted_game_is_practice_from_then_on_even_after_a_restart(open_store):
    store = open_store("foxhunt")
    session = Session(store)
    miss(session)
    session.assist()
    store.close()
    store = open_store("foxhunt")
    session = Session(store)
    before = kept(store)[:-1]
    win(session)
    assert session.hunt.game.moves == 6
    assert kept(store)[:-1] == before


@pytest.mark.parametrize("wins", [0, 1])
@pytest.mark.parametrize("moves", [0, 1, 3])
def test_a_game_that_turns_into_practice_leaves_the_statistics(open_store, wins, moves):
    session = Session(open_store("foxhunt"))
    for _ in range(wins):
        miss(session)
        session.reveal()
        session.deal()
        win(session)
        session.deal()
    before = session.records.get("FS05")
    for _ in range(moves):
        miss(session)
    session.assist()
    session.assist()
    win(session)
    assert session.records.get("FS05") == before


def test_the_old_hunt_waits_through_any_deals_until_a_new_ones_first_move(open_store):
    session = Session(open_store("foxhunt"))
    miss(session)
    old = session.hunt
    session.deal()
    session.put_marks({(0, 0): Mark.NO_FOX})
    session.set_up(9, Options(lines=False))
    session.deal()
    session.reveal()
    session.choose(7, 5)
    miss(session)
    session.go_back()
    assert (session.hunt, session.foxes, session.options) == (old, 5, Options())
    session.deal()
    miss(session)
    assert not session.set_aside
    assert session.records.get("FGAM") == session.hunt.to_bytes()


def test_a_deal_over_a_chosen_game_goes_back_to_it_and_then_to_the_players_own(open_store):
    session = Session(open_store("foxhunt"))
    miss(session)
    own = session.hunt
    session.choose(7, 8)
    miss(session)
    chosen = session.hunt
    session.deal()
    for hunt in (chosen, own):
        assert session.set_aside
        session.go_back()
        assert (session.hunt, hunt.game.moves) == (hunt, 1)
    assert not session.set_aside


def test_a_bad_saved_game_gives_a_fresh_deal_and_costs_no_record(open_store):
    store = open_store("foxhunt")
    win(Session(store))
    store.records.put("FGAM", b"not a game")
    session = Session(store)
    assert "could not be read" in str(store.take_notices())
    assert (session.hunt.game.moves, len(session.table.entries())) == (0, 1)


def test_changes_after_the_end_apply_to_the_next_game_only(open_store):
    session = Session(open_store("foxhunt"))
    win(session)
    session.set_up(7, Options(diagonals=False))
    assert (session.hunt.foxes, session.hunt.game.options) == (5, Options())
    session.deal()
    assert (session.hunt.foxes, session.hunt.game.options) == (7, Options(diagonals=False))
