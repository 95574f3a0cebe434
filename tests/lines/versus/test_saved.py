"""Where a match is counted, and how its terms are remembered."""

from contextlib import closing

import pytest

from common.launch import SETTINGS
from common.lines.saved import progress
from common.lines.versus.saved import Contestant, Terms, creature_total
from common.merge_rules import merge_rules
from common.players.roster import Players
from common.storage.store import Store


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path, SETTINGS, rules=merge_rules)) as store:
        yield store


@pytest.fixture
def players(store):
    return Players(store)


def free(player, rung, levels=(5, 5)):
    return Terms((Contestant(None, player, levels[0]), Contestant(rung, player, levels[1])), 1)


def test_only_the_ladder_moves_a_player_up_and_a_creature_totals_all_its_fair_matches(players):
    ann, bob = players.add("Ann"), players.add("Bob")
    Terms.on_ladder(ann, 4).save_result(winner=0)
    Terms.on_ladder(ann, 6).save_result(winner=1)
    free(ann, 5).save_result(winner=0)
    free(ann, 12).save_result(winner=0)
    assert [creature_total(ann, creature) for creature in (1, 2, 4)] == [(0, 0), (2, 1), (1, 0)]
    assert [(progress(p)["rung"], progress(p)["matches"]) for p in (ann, bob)] == [(4, 4), (0, 0)]


def test_a_win_with_a_handicap_is_counted_apart(players):
    ann = players.add("Ann")
    terms = free(ann, 1, levels=(1, 25))
    terms.save_result(winner=0)
    assert (creature_total(ann, 1), terms.results(0)) == ((0, 0), (1, 0))
    assert progress(ann)["matches"] == 1


def test_two_people_keep_their_tally_on_either_side_and_under_new_names(players, store, open_store):
    ann, guest = Contestant(None, players.add("Ann")), Contestant(None, players.named(""))
    Terms((ann, guest), 1).save_result(winner=0)
    Terms((guest, ann), 1).save_result(winner=1)
    Terms((guest, ann), 1).save_result(winner=0)
    Terms((ann, ann), 1).save_result(winner=0)
    players.rename(guest.player, "Bob")
    store.close()
    later = Players(open_store())
    terms = Terms(tuple(Contestant(None, later.named(name)) for name in ("ANN", "bob")), 1)
    assert (terms.results(0), terms.results(1)) == ((2, 1), (1, 2))
    assert progress(terms.sides[0].player)["matches"] == 3


def test_the_terms_are_remembered_but_the_current_player_takes_part(players, store):
    ann, bob, cat = (players.add(name) for name in ("Ann", "a; b # c", "Cat"))
    players.choose(bob)
    first = Terms.remembered(store.settings, players)
    assert first == Terms((Contestant(None, bob, 5), Contestant(1, ann, 5)), 3, 1)
    for terms in (
        Terms((Contestant(11, ann, 25), Contestant(None, bob, 1)), 1, speed=4),
        Terms((Contestant(None, ann, 2), Contestant(None, bob, 1)), 2),
    ):
        terms.remember(store.settings)
        assert Terms.remembered(store.settings, players) == terms
    players.choose(cat)
    assert [side.player for side in Terms.remembered(store.settings, players).sides] == [cat, bob]
