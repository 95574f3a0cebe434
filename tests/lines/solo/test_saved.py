from types import SimpleNamespace

import pytest

from common.lines.rules import Action, Game
from common.lines.settings import MIN_RUN
from common.lines.solo.demo_mode import Demonstration
from common.lines.solo.saved import Session
from common.lines.solo.winners_saved import winners

from ..play import state


def score(session, points):
    session.game.act(Action.DROP)
    session.game.score = points
    session.save()


def lose(session):
    while not session.game.over:
        session.game.act(Action.DROP)
        session.game.advance(500)
    session.save()


def scores(store, min_run=4):
    return [winner.score for winner in winners(store.records, min_run).entries()]


def test_a_lost_game_is_entered_once_and_is_not_resumed(open_store):
    store = open_store("lines")
    session = Session(store)
    score(session, 100)
    lose(session)
    final = session.game.score
    session.deal(1)
    session.close()
    store.close()
    store = open_store("lines")
    assert (scores(store), Session(store).resumed) == ([final], False)


@pytest.mark.parametrize(("points", "entered"), [(0, []), (40, [40])])
def test_a_game_given_up_is_entered_if_it_scored(open_store, points, entered):
    store = open_store("lines")
    session = Session(store)
    score(session, points)
    session.deal(2)
    assert (scores(store), session.game.level, session.game.score) == (entered, 2, 0)


def test_each_minimum_run_has_its_own_ten_with_the_older_first_on_a_tie(open_store):
    store = open_store("lines")
    store.settings[MIN_RUN] = 5
    session = Session(store)
    for n in range(12):
        score(session, 40 + n // 2 * 20)
        session.deal(1)
        session.correct_name(str(n))
    names = [winner.name for winner in winners(store.records, 5).entries()]
    assert (names, scores(store)) == (["10", "11", "8", "9", "6", "7", "4", "5", "2", "3"], [])


def test_after_a_normal_exit_the_game_resumes_exactly(open_store):
    store = open_store("lines")
    session = Session(store)
    score(session, 60)
    session.game.advance(1234)
    session.game.act(Action.ROTATE)
    session.close()
    store.close()
    assert state(Session(open_store("lines")).game) == state(session.game)


def test_a_second_window_leaves_the_saved_game_alone_but_its_score_is_not_lost(open_store):
    stores = open_store("lines"), open_store("lines")
    for store, points in zip(stores, (60, 80), strict=True):
        session = Session(store)
        score(session, points)
        session.close()
    for store in stores:
        store.close()
    store = open_store("lines")
    assert (Session(store).game.score, scores(store)) == (60, [80])


def test_a_numbered_game_leaves_winners_and_the_saved_game_alone(open_store):
    store = open_store("lines")
    session = Session(store)
    score(session, 60)
    saved = store.records.get("LGAM")
    session.choose(7, 1)
    score(session, 500)
    lose(session)
    session.close()
    assert (store.records.get("LGAM"), scores(store)) == (saved, [])


def test_a_new_game_still_enters_the_game_that_a_numbered_one_set_aside(open_store):
    store = open_store("lines")
    session = Session(store)
    score(session, 60)
    session.choose(7, 1)
    session.deal(1)
    assert scores(store) == [60]


def colours(game):
    return len({chip.colour for chip in game.well.chips.values()})


def test_every_new_game_begins_with_all_three_colours(open_store):
    store = open_store("lines")
    session = Session(store)
    for min_run in (3, 4, 5, 6) * 10:
        store.settings[MIN_RUN] = min_run
        session.apply_settings()
        dealt_again = session.game
        session.deal(1)
        demo = Demonstration(SimpleNamespace(settings=store.settings))
        games = dealt_again, session.game, demo.game
        assert [(colours(game), game.min_run) for game in games] == [(3, min_run)] * 3


def test_a_chosen_number_stays_whatever_it_deals(open_store):
    store = open_store("lines")
    session = Session(store)
    number = next(n for n in range(1, 99) if colours(Game(seed=n)) < 3)
    session.choose(number, 1)
    assert str(session.game.well) == str(Game(seed=number).well)
    store.settings[MIN_RUN] = 5
    assert session.apply_settings() and session.game.seed == number


def test_a_bad_saved_game_gives_a_fresh_deal(open_store):
    store = open_store("lines")
    store.records.put("LGAM", bytes(200))
    session = Session(store)
    assert (session.resumed, len(store.take_notices())) == (False, 1)


@pytest.mark.parametrize("moved", [True, False])
def test_a_game_is_kept_from_its_first_step(open_store, moved):
    store = open_store("lines")
    session = Session(store)
    session.deal(10)
    session.game.advance(700 * moved)
    session.close()
    store.close()
    assert Session(open_store("lines")).game.level == (10 if moved else 1)
