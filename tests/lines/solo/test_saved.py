from types import SimpleNamespace

import pytest

from common.lines.rules import Action, Game
from common.lines.settings import MIN_RUN
from common.lines.solo.demo_mode import Demonstration
from common.lines.solo.games_saved import SOLO_GAMES
from common.lines.solo.winners_saved import winners
from common.players.roster import Players
from common.players.saved_games import SavedGame

from ..play import solo_of, state


def score(solo, points):
    solo.game.act(Action.DROP)
    solo.game.score = points
    solo.save()


def lose(solo):
    while not solo.game.over:
        solo.game.act(Action.DROP)
        solo.game.advance(500)
    solo.save()


def scores(store, min_run=4):
    return [winner.score for winner in winners(store.records, min_run).entries()]


def test_a_lost_game_is_entered_once_and_is_not_resumed(open_store):
    store = open_store("lines")
    solo = solo_of(store)
    score(solo, 100)
    lose(solo)
    final = solo.game.score
    solo.deal(1)
    solo.save()
    store.close()
    store = open_store("lines")
    assert (scores(store), solo_of(store).resumed) == ([final], False)


@pytest.mark.parametrize(("points", "entered"), [(0, []), (40, [40])])
def test_a_game_given_up_is_entered_if_it_scored(open_store, points, entered):
    store = open_store("lines")
    solo = solo_of(store)
    score(solo, points)
    solo.deal(2)
    assert (scores(store), solo.game.level, solo.game.score) == (entered, 2, 0)


def test_each_minimum_run_has_its_own_ten_with_the_older_first_on_a_tie(open_store):
    store = open_store("lines")
    store.settings[MIN_RUN] = 5
    solo = solo_of(store)
    for n in range(12):
        score(solo, 40 + n // 2 * 20)
        solo.deal(1)
        solo.new_entry.rename(str(n))
    names = [winner.name for winner in winners(store.records, 5).entries()]
    assert (names, scores(store)) == (["10", "11", "8", "9", "6", "7", "4", "5", "2", "3"], [])


def test_after_a_normal_exit_the_game_resumes_exactly(open_store):
    store = open_store("lines")
    solo = solo_of(store)
    score(solo, 60)
    solo.game.advance(1234)
    solo.game.act(Action.ROTATE)
    solo.save()
    store.close()
    assert state(solo_of(open_store("lines")).game) == state(solo.game)


def test_the_better_of_two_endings_of_one_game_is_its_one_entry(open_store, monkeypatch):
    store = open_store("lines")
    solo = solo_of(store)
    for day, points in ((20300101, 200), (20300102, 900), (20300103, 400)):
        monkeypatch.setattr("common.lines.solo.saved.today", lambda day=day: day)
        solo.adopt(Game(seed=7))
        score(solo, points)
        solo.deal(1)
    assert scores(store) == [900]


def colours(game):
    return len({chip.colour for chip in game.well.chips.values()})


def test_every_new_game_begins_with_all_three_colours(open_store):
    store = open_store("lines")
    solo = solo_of(store)
    for min_run in (3, 4, 5, 6) * 10:
        store.settings[MIN_RUN] = min_run
        solo.apply_settings()
        dealt_again = solo.game
        solo.deal(1)
        demo = Demonstration(SimpleNamespace(settings=store.settings))
        games = dealt_again, solo.game, demo.game
        assert [(colours(game), game.min_run) for game in games] == [(3, min_run)] * 3


def test_a_bad_saved_game_gives_a_fresh_deal(open_store):
    store = open_store("lines")
    SavedGame(Players(store).current, SOLO_GAMES, 7).save(bytes(200))
    solo = solo_of(store)
    assert (solo.resumed, len(store.take_notices())) == (False, 1)


@pytest.mark.parametrize("moved", [True, False])
def test_a_game_is_kept_from_its_first_step(open_store, moved):
    store = open_store("lines")
    solo = solo_of(store)
    solo.deal(10)
    solo.game.advance(700 * moved)
    solo.save()
    store.close()
    assert solo_of(open_store("lines")).game.level == (10 if moved else 1)
