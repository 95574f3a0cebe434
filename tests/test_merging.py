"""Records from two computers: nothing is lost when they meet, and they can be made one."""

import random
import shutil
from contextlib import ExitStack

import pytest

from common.foxhunt.hunt.records_saved import Record, table
from common.foxhunt.hunt.statistics_saved import (
    HuntTotals,
    add_to_lifetime,
    change_tally,
    lifetime,
    tally,
)
from common.foxhunt.rules import Options
from common.foxhunt.scoring import Lifetime
from common.lines.solo.games_saved import SOLO_GAMES
from common.lines.solo.winners_saved import Winner, winners
from common.locale.message import Refusal
from common.merge_rules import merge_rules, upgrade
from common.players.roster import Players
from common.players.saved_games import SavedGame
from common.settings import PLAYER
from common.storage import container
from common.storage.merging.history import BOOKKEEPING
from common.storage.merging.importing import import_into, read_source
from common.storage.store import Store
from tools import PROJECT
from tools.stress.files import settle

from .folder import STOCK_PYTHON, run, section
from .storage.support import files, look, told
from .storage.test_container import sealed

BOTH = ("records.dat", "records.bak")
KEPT = "records.unmerged-1.dat"
SAMPLE = PROJECT / "tests/samples/format-1/records.dat"


@pytest.fixture
def launch(tmp_path):
    with ExitStack() as stores:

        def launch(folder=tmp_path, game=""):
            store = Store(folder, [PLAYER], game=game, rules=merge_rules, upgrade=upgrade)
            stores.callback(store.close)
            settle(store)
            return store

        yield launch


@pytest.fixture
def other(tmp_path_factory):
    return tmp_path_factory.mktemp("other") / "С дачи 100%"


def win(store, *points):
    """Each in a save of its own."""
    for score in points:
        winners(store.records, 4).enter(Winner("Оля", score, 1, 2, True, False, 20270131, score))
        settle(store)
    return store


def scores(store):
    return [winner.score for winner in winners(store.records, 4).entries()]


def merge(store, path):
    report = [str(line) for line in import_into(store.records, read_source(path))]
    settle(store)
    return report


def put_back(folder, old, *names):
    for name in names:
        (folder / name).write_bytes(old[name])


def kept(folder):
    return sorted(path.name for path in folder.glob("*unmerged*"))


def save_a_game(store, number):
    SavedGame(Players(store).current, SOLO_GAMES, number).save(b"game")


@pytest.fixture
def older_beside_newer(tmp_path, launch):
    win(launch(), 10).close()
    old = files(tmp_path)
    win(launch(), 20, 30).close()
    put_back(tmp_path, old, "records.dat")
    return tmp_path


def test_a_newer_backup_is_kept_and_offered_until_that_is_answered(older_beside_newer, launch):
    newer = files(older_beside_newer)["records.bak"]
    launch().close()
    store = launch()
    assert (scores(store), store.records.unmerged) == ([10], [KEPT])
    merge(store, older_beside_newer / KEPT)
    store.records.mark_offered(KEPT)
    store.close()
    store = launch()
    assert (scores(store), store.records.unmerged) == ([30, 20, 10], [])
    assert (kept(store.folder), files(store.folder)[KEPT]) == ([KEPT], newer)


def test_the_offer_outlives_an_interruption_of_the_save_that_made_it(older_beside_newer, launch):
    before = files(older_beside_newer)
    launch().close()
    put_back(older_beside_newer, before, "records.dat")
    assert launch().records.unmerged == [KEPT]


@pytest.mark.parametrize("names", [BOTH[:1], BOTH])
@pytest.mark.parametrize("then", [lambda s: win(s, 5), lambda s: s.records.refresh(), Store.close])
def test_a_file_that_arrives_during_play_costs_no_score(tmp_path, other, launch, names, then):
    win(launch(other), 77).close()
    store = win(launch(), 10, 20)
    put_back(tmp_path, files(other), *names)
    then(store)
    settle(store)
    assert kept(tmp_path) == [KEPT]
    store = launch()
    assert store.records.unmerged == [KEPT]
    merge(store, tmp_path / KEPT)
    assert scores(store)[:3] == [77, 20, 10]


@pytest.mark.parametrize("stale", BOTH)
@pytest.mark.parametrize(
    ("save", "left"),
    [
        (lambda store: winners(store.records, 4).clear(), None),
        (lambda store: win(store, 99), [99, *range(20, 11, -1)]),
        (lambda store: save_a_game(store, 8), None),
    ],
)
def test_one_interrupted_save_raises_no_alarm(tmp_path, launch, stale, save, left):
    store = launch()
    save_a_game(store, 7)
    for score in range(11, 21):
        winners(store.records, 4).enter(Winner("", score, 1, 1, True, False, 20270131, score))
    settle(store)
    before = files(tmp_path)
    save(store)
    store.close()
    put_back(tmp_path, before, stale)
    store = launch()
    assert (kept(tmp_path), told(store)) == ([], [])
    assert left in (None, scores(store))


def test_a_table_cleared_in_another_window_raises_no_alarm(tmp_path, launch):
    first, second = win(launch(), 10, 20), launch()
    winners(second.records, 4).clear()
    win(second, 1)
    assert (scores(win(first, 2)), kept(tmp_path)) == ([2, 1], [])


def test_copies_that_differ_only_in_counts_raise_no_alarm(tmp_path, other, launch):
    for folder, launches in ((tmp_path, 5), (other, 1)):
        store = launch(folder)
        add_to_lifetime(store.records, Lifetime(launches=launches))
        win(store, 10).close()
    put_back(tmp_path, files(other), "records.dat")
    assert (launch().records.unmerged, kept(tmp_path)) == ([], [])


@pytest.mark.parametrize("name", ["records (conflicted copy).dat", "Records-LAPTOP.DAT"])
def test_a_conflicted_copy_is_offered_once_for_each_thing_that_it_brings(
    tmp_path, other, launch, name
):
    win(launch(), 10).close()
    win(launch(other), 77).close()
    for copy in (name, "records.same.dat"):
        shutil.copy(other / "records.dat", tmp_path / copy)
    (tmp_path / "records.junk.dat").write_bytes(b"junk")
    store = launch()
    assert store.records.unmerged == [name, "records.same.dat"]
    store.records.mark_offered(name)
    store.close()
    assert launch().records.unmerged == []
    win(launch(other), 88).close()
    shutil.copy(other / "records.dat", tmp_path / name)
    assert launch().records.unmerged == [name]


def test_a_copy_with_nothing_new_is_not_offered_even_after_a_table_is_cleared(tmp_path, launch):
    win(launch(), 10).close()
    shutil.copy(tmp_path / "records.dat", tmp_path / "records - Copy.dat")
    store = launch()
    assert store.records.unmerged == []
    winners(store.records, 4).clear()
    store.close()
    assert launch().records.unmerged == []


@pytest.mark.parametrize("ours_is_better", [True, False])
def test_a_game_that_was_ended_in_two_copies_is_one_entry(other, launch, ours_is_better):
    stores = launch(), launch(other)
    for store, score, date in zip(stores, (60 * ours_is_better + 40, 80), (1, 2), strict=True):
        winners(store.records, 4).enter(Winner("Оля", score, 1, 1, True, False, 20270100 + date, 7))
    stores[1].close()
    merge(stores[0], other)
    assert scores(stores[0]) == [100 if ours_is_better else 80]


def test_the_tables_and_counts_of_the_first_release_are_imported_whole(tmp_path, launch):
    sample = container.unpack(SAMPLE.read_bytes())
    known = {tag for tag in sample if tag[0] in "FL"} - {"FGAM", "LGAM"}
    assert known <= merge_rules().keys() and not merge_rules().keys() & set(BOOKKEEPING)
    merge(launch(), SAMPLE)
    assert {tag: section(tmp_path, tag) for tag in known} == {tag: sample[tag] for tag in known}


@pytest.mark.parametrize("name", ["", "records.dat", "records.bak"])
def test_each_entry_is_imported_once_and_the_other_files_are_only_read(other, launch, name):
    store = win(launch(other), 10, 30)
    table(store.records, 99).enter(Record("Оля", 99, 5, Options(), 20270131, 1))
    store.close()
    before = files(other)
    store = win(launch(), 10, 20)
    assert merge(store, other / name)[1:] == [
        "Fox Hunt records added: 1.",
        "Lines winners added: 1.",
    ]
    assert "nothing to add" in merge(store, other / name)[0]
    assert (scores(store), len(table(store.records, 99).entries())) == ([30, 20, 10], 1)
    assert files(other) == before


def test_an_entry_whose_name_was_corrected_is_still_one(tmp_path, other, launch):
    store = win(launch(), 10)
    shutil.copytree(tmp_path, other)
    [old] = winners(store.records, 4).entries()
    winners(store.records, 4).correct(old, old._replace(name="Ольга"))
    merge(store, other)
    assert [winner.name for winner in winners(store.records, 4).entries()] == ["Ольга"]


def test_the_fuller_counts_stay(other, launch):
    stores = launch(), launch(other)
    few, many = HuntTotals(2, 1, 9, 9, (9,)), HuntTotals(300, 2, 8, 20, (8, 12))
    for store, tallies, moves in zip(stores, ((few, many), (many, few)), (5, 300), strict=True):
        for foxes, value in enumerate(tallies, 1):
            change_tally(store.records, foxes, lambda _, value=value: value)
        add_to_lifetime(store.records, Lifetime(moves=moves, launches=400 - moves))
    stores[1].close()
    assert "higher totals" in merge(stores[0], other)[1]
    assert "nothing to add" in merge(stores[0], other)[0]
    records = stores[0].records
    assert (tally(records, 1), tally(records, 2)) == (many, many)
    assert lifetime(records) == Lifetime(moves=300, launches=395)


@pytest.mark.parametrize("seed", range(20))
def test_a_merged_table_is_the_ten_best_of_both_in_either_order(seed):
    chance = random.Random(seed)
    pool = [Winner("", chance.randrange(8), 1, 1, True, False, 20270101 + n, n) for n in range(25)]

    def best(entries):
        return sorted(entries, key=lambda winner: (-winner.score, winner.date))[:10]

    def packed(entries):
        return b"".join(winner.to_bytes() for winner in entries)

    ours, theirs = (best(chance.sample(pool, chance.randrange(15))) for _ in range(2))
    rule, both = merge_rules()["LW04"].merge, best({*ours, *theirs})
    merged = rule(packed(ours), packed(theirs))
    assert (merged.payload, sum(merged.added.values()), merged.left_out) == (
        packed(both),
        len({*both} - {*ours}),
        len({*theirs} - {*both} - {*ours}),
    )
    assert rule(packed(theirs), packed(ours)).payload == merged.payload
    assert rule(merged.payload, packed(theirs))[:2] == (merged.payload, {})


def test_a_folder_gives_all_that_its_sound_copies_hold(older_beside_newer, other, launch):
    store = launch(other)
    merge(store, older_beside_newer)
    assert scores(store) == [30, 20, 10]
    (older_beside_newer / "records.dat").write_bytes(b"junk")
    assert len(read_source(older_beside_newer).copies) == 1


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such file"),
        (lambda path: path.mkdir(), "no records.dat in the folder"),
        (lambda path: path.touch(), "damaged, or is not"),
        (lambda path: path.write_bytes(SAMPLE.read_bytes()[:-1]), "damaged, or is not"),
        (lambda path: path.write_bytes(sealed(b"", version=2)), "newer version"),
        (lambda path: path.write_bytes(bytes(container.MAX_SIZE + 1)), "larger than 16 MB"),
    ],
)
def test_a_refusal_names_its_cause(other, make, cause):
    make(other)
    with pytest.raises(Refusal, match=cause):
        read_source(other)


def import_by_script(game, folder, source, language="en"):
    flags = "--data-dir", folder, "--lang", language, "--import-records", source
    return run(*STOCK_PYTHON, PROJECT / f"{game}.pyw", *flags, DISPLAY=None)


def test_the_flag_needs_no_display_and_says_what_it_added(tmp_path, other, launch):
    win(launch(other), 30).close()
    win(launch(), 10).close()
    (tmp_path / "records.dat").unlink()
    status, output, errors = import_by_script("foxhunt", tmp_path, other)
    assert (status, output.splitlines()[1:]) == (0, ["Lines winners added: 1."])
    assert "restored from records.bak" in errors
    status, output, errors = import_by_script("lines", tmp_path, other / "records.dat", "ru")
    assert (status, "нечего добавить" in output, errors) == (0, True, "")
    assert scores(look(tmp_path)) == [30, 10]


def test_the_flag_fails_if_it_cannot_read_or_cannot_save(tmp_path, other):
    status, output, errors = import_by_script("lines", tmp_path, other)
    assert (status, output, "no such file" in errors, files(tmp_path)) == (1, "", True, {})
    (tmp_path / "records.dat").mkdir()
    status, output, errors = import_by_script("lines", tmp_path, SAMPLE)
    assert (status, output, "could not be saved" in errors) == (1, "", True)


@pytest.mark.parametrize("game", ["foxhunt", "lines"])
class TestWindows:
    @pytest.mark.parametrize(("key", "after"), [("Return", [30, 20, 10]), ("Escape", [10])])
    def test_the_merge_is_offered_once(
        self, older_beside_newer, launch, open_game, game, key, after
    ):
        stage = open_game(game)
        stage.wait(lambda: stage.app.dialog)
        stage.settle()
        assert KEPT in stage.words()
        stage.tap(key)
        if key == "Return":
            assert "Lines winners added: 2." in stage.words()
            stage.tap("Return")
        stage.wait(lambda: not stage.app.store.busy and not stage.timers())
        assert not stage.app.dialog
        stage.quit()
        store = launch(older_beside_newer)
        assert (scores(store), store.records.unmerged, kept(store.folder)) == (after, [], [KEPT])

    def test_the_menu_imports_and_a_refusal_keeps_the_dialog(self, other, launch, open_game, game):
        win(launch(other), 30).close()
        stage = open_game(game, lang="ru")
        if game == "foxhunt":
            stage.choose("&Game", "&Records…")
            stage.click_text("&Import…")
        else:
            stage.choose("&Options", "&Import records")
        field = stage.dialog.widgets[0]
        stage.tap("Return")
        assert "Выберите файл" in stage.words()
        stage.fill(field, str(other / "settings.ini"))
        stage.tap("Return")
        assert "не содержит рекордов" in stage.words()
        stage.fill(field, f' "{other}" ')
        stage.tap("Return")
        assert "Победители «Линий»: добавлено 1." in stage.words()
        stage.quit()
        assert scores(look(stage.app.store.folder)) == [30]
