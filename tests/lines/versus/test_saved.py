"""What versus keeps."""

from random import Random

import pytest

from common.lines.saved import RULES
from common.lines.versus import saved as versus
from common.lines.versus.saved import Contestant, Standing, Terms, count_match, standings
from common.settings import PLAYER
from common.storage.merging.rules import lacks


def merge(ours, theirs):
    return RULES[versus.TAG].merge(ours, theirs).payload


@pytest.fixture
def records(open_store):
    return open_store().records


def section(records, *matches):
    records.put(versus.TAG, b"")
    for match in matches:
        count_match(records, *match)
    return records.get(versus.TAG)


def test_matches_are_counted_by_name_and_strength_and_outlast_the_program(open_store):
    store = open_store()
    section(
        store.records, ("Лиса", 1, True), ("", 2, False), (" лиса ", 1, True), ("ЛИСА", 4, False)
    )
    store.close()
    assert standings(open_store().records) == [
        Standing("ЛИСА", (2, 0, 0, 0, 0, 0, 0, 1)),
        Standing("", (0, 0, 0, 1, 0, 0, 0, 0)),
    ]


def test_the_layout_is_as_documented(records):
    assert section(records, ("Я", 2, True)) == b"\2\xd0\xaf" + bytes(8) + b"\1" + bytes(23)


def test_the_name_that_played_longest_ago_makes_room(records):
    section(records, *((str(n), 1, True) for n in (*range(versus.MOST_NAMES), 0, "new")))
    names = [standing.name for standing in standings(records)]
    assert len(names) == versus.MOST_NAMES and names[:2] == ["new", "0"] and "1" not in names


def test_a_merge_keeps_the_greater_of_each_count_and_every_name_once(records):
    ours = section(records, ("a", 1, True), ("a", 1, True), ("b", 3, False))
    theirs = section(records, ("A", 1, True), ("A", 1, False), ("c", 4, True))
    merged = merge(ours, theirs)
    records.put(versus.TAG, merged)
    assert [(s.name, s.against(1), s.against(4)) for s in standings(records)] == [
        ("b", (0, 0), (0, 0)),
        ("a", (2, 1), (0, 0)),
        ("c", (0, 0), (1, 0)),
    ]
    assert merge(merged, theirs) == merge(merged, ours) == merged


def test_a_copy_with_one_more_match_holds_a_result_that_would_be_missed(records):
    fewer = {versus.TAG: section(records, ("a", 1, True))}
    more = {versus.TAG: section(records, ("a", 1, True), ("a", 2, False))}
    assert lacks(RULES, fewer, more) and not lacks(RULES, more, fewer)


def test_any_bytes_can_be_counted_on_and_merged(records):
    random, good = Random(1), section(records, ("a", 1, True))
    damaged = [random.randbytes(random.randrange(200)) for _n in range(100)]
    for data in (b"\1x" + b"\xff" * 32, good[:-1], *damaged):
        records.put(versus.TAG, data)
        count_match(records, "x", 1, True)
        assert standings(records)[0].against(1)[0] >= 1
        assert merge(good, data).startswith(good)


def test_the_terms_are_remembered_and_begin_with_the_solo_players_name(open_store):
    store = open_store()
    store.settings[PLAYER] = "Лиса"
    assert Terms.remembered(store.settings) == Terms(
        (Contestant(None, "Лиса", 3), Contestant(1, "", 3)), 3
    )
    terms = Terms((Contestant(4, "Лиса", 25), Contestant(None, "a; b # c", 1)), 1)
    terms.remember(store.settings)
    store.close()
    assert Terms.remembered(open_store().settings) == terms
