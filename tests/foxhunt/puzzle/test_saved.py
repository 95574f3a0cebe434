"""The sections of puzzles, duels and names: two windows, merging and damage."""

from random import Random

import pytest

from common.foxhunt.duel.rules import Duel
from common.foxhunt.duel.saved import pack_duel, unpack_duel
from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.names_saved import remember_name, used_names
from common.foxhunt.puzzle.own_saved import OwnPuzzle, Shelved, unfinished
from common.foxhunt.puzzle.saved import Sitting
from common.foxhunt.rules import Options
from common.foxhunt.saved import RULES
from common.foxhunt.standings_saved import DUELS, PUZZLES
from common.launch import SETTINGS
from common.merge_rules import merge_rules, upgrade
from common.settings import PLAYER
from common.storage.merging.importing import import_into, read_source
from common.storage.merging.rules import Entries
from common.storage.store import Store


def work(store, name, number, seconds, solved=False):
    store.settings[PLAYER] = name
    sitting = Sitting(number, "easy")
    sitting.marks = {(9, 9): True, (0, 1): False}
    sitting.milliseconds, sitting.solved = 1000 * seconds, solved
    OwnPuzzle(store, Shelved(name, False, sitting)).played()


def waiting(store, name):
    rows = unfinished(store.records, name, "easy")
    return [(row.sitting.number, row.sitting.seconds) for row in rows]


def test_two_windows_lose_nothing(open_store):
    one, other = open_store(), open_store()
    for store, name, number in ((one, "Anna", 1), (other, "Boris", 2)):
        work(store, name, number, 5)
        work(store, "Anna", 10 + number, 40 + number, solved=True)
    one.close()
    other.close()
    store = open_store()
    assert (waiting(store, "Anna"), waiting(store, "Boris")) == ([(1, 5)], [(2, 5)])
    assert PUZZLES.of(store.records, "Anna")[0] == (2, 41)
    marks = unfinished(store.records, "Anna", "easy")[0].sitting.marks
    assert list(marks.items()) == [((9, 9), True), ((0, 1), False)]


def test_one_puzzle_counts_once(open_store):
    store = open_store()
    for solved in (True, False, True):
        work(store, "Anna", 1, 50, solved)
    assert PUZZLES.of(store.records, "Anna")[0] == (1, 50) and not waiting(store, "Anna")


def test_an_import_takes_what_is_fuller_and_brings_back_no_solved_puzzle(open_store, tmp_path):
    home, away = (
        open_store(),
        Store(tmp_path / "away", SETTINGS, rules=merge_rules, upgrade=upgrade),
    )
    home.records.rules = merge_rules
    for store in (home, away):
        work(store, "Anna", 1, 5)
        work(store, "Anna", 2, 5)
    work(home, "Anna", 1, 90, solved=True)
    work(home, "Anna", 3, 80, solved=True)
    work(away, "Anna", 4, 70, solved=True)
    work(away, "Anna", 2, 30)
    work(away, "Boris", 5, 9)
    DUELS.change(home.records, "Anna", 1, lambda _old: (3, 1))
    DUELS.change(away.records, "Anna", 1, lambda _old: (2, 4))
    away.close()
    import_into(home.records, read_source(away.folder))
    assert (waiting(home, "Anna"), waiting(home, "Boris")) == ([(2, 30)], [(5, 9)])
    assert PUZZLES.of(home.records, "Anna")[0] == (2, 70)
    assert DUELS.of(home.records, "Anna")[1] == (3, 4)
    assert used_names(home.records) == ["Anna", "Boris"]
    assert "nothing to add" in str(import_into(home.records, read_source(away.folder))[0])


def test_the_shelf_and_the_names_are_bounded(open_store):
    store = open_store()
    work(store, "Anna", 999, 5)
    for number in range(1, 70):
        work(store, f"Player {number}", number, 5, solved=True)
    assert waiting(store, "Anna") == [(999, 5)] and len(store.records.get("FPZG")) < 61 * 25
    assert used_names(store.records) == [f"Player {n}" for n in range(69, 49, -1)]


def test_names_come_from_the_tables_of_records_too(open_store):
    records = open_store().records
    for name in ("Vera", "", "Anna"):
        table(records, 7).enter(Record(name, 10, 100, Options(), 20270131, 1))
    remember_name(records, " Anna ")
    assert used_names(records) == ["Anna", "Vera"]


@pytest.mark.parametrize("tag", ["FPZG", "FPZL", "FNAM"])
def test_damaged_sections_are_read_and_merged_as_far_as_they_go(open_store, tag):
    store, random, rule = open_store(), Random(1), RULES[tag]
    for number in range(1, 5):
        work(store, f"Лиса {number}", number, 5, solved=number % 2)
    good = store.records.get(tag)

    def merge(ours, theirs):
        merged = rule.merge(ours, theirs)
        return merged.payload if isinstance(rule, Entries) else merged

    for _trial in range(200):
        bad = bytearray(good[: random.randrange(1, len(good))])
        bad[random.randrange(len(bad))] = random.randrange(256)
        merged = merge(bytes(bad), good)
        assert merge(merged, good) == merged
        assert len(merge(good, bytes(bad))) >= len(good) - 2


def test_a_saved_duel_is_checked_whole():
    duel = Duel(5, first=1, wins_before=(2, 3))
    for cell in ((0, 0), min(duel.game.foxes), (9, 9)):
        duel.play(cell)
    data = pack_duel(2, duel)
    opponent, back = unpack_duel(data)
    assert (opponent, back.turn, back.wins) == (2, duel.turn, (2, 3))
    assert back.caught_by == duel.caught_by
    for bad in (data[:-1], data + b"\0", data[:-1] + b"\xff", pack_duel(4, duel)):
        with pytest.raises(ValueError):
            unpack_duel(bad)
