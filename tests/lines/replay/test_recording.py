"""The files in replays/: what is written, what survives, and what alone is removed."""

import shutil
import threading
from random import Random

import pytest

from common.launch import SETTINGS
from common.lines import snapshot
from common.lines.bot.paced_player import PacedBot
from common.lines.replay.playback import Replay
from common.lines.replay.saved import LAST_GAME, file_of_winner
from common.lines.rules import Action, Game
from common.lines.solo.winners_saved import winners
from common.merge_rules import merge_rules, upgrade
from common.storage.files import disk
from common.storage.store import Store
from tools import PROJECT
from tools.waiting import wait_until

from ...folder import STOCK_PYTHON, run, unfinished
from ..play import solo_of, state


@pytest.fixture
def window(tmp_path):
    """Opens a store and its solo game, as a window does."""
    stores = []

    def open_one(folder=tmp_path):
        stores.append(Store(folder, SETTINGS, game="lines", rules=merge_rules, upgrade=upgrade))
        return stores[-1], solo_of(stores[-1])

    yield open_one
    for store in stores:
        store.close()


def leave(store, solo):
    solo.save()
    store.close()


def land(game, pairs, random):
    until = game.moves + pairs
    while game.moves < until and not game.over:
        game.act(random.choice([Action.LEFT, Action.RIGHT, Action.ROTATE, Action.DOWN]))
        game.advance(random.choice([0, 16, 150, 400]))


def lose(solo, score, number=1):
    game = Game(seed=number)
    game.score = score
    solo.adopt(game)
    game.advance(10**7)
    return solo.new_entry and solo.new_entry.winner


def names(folder):
    return sorted(path.name for path in (folder / "replays").iterdir())


def ends(path):
    replay = Replay(path.read_bytes())
    return state(replay.game), state(replay.final)


@pytest.mark.parametrize("seed", range(1, 5))
def test_a_game_is_one_record_across_restarts_and_older_records(window, tmp_path, seed):
    random, (store, solo) = Random(seed), window()
    solo.adopt(Game(seed=seed))
    first = state(solo.game)
    for records_go_back in (False, True, True, False):
        land(solo.game, 1, random)
        solo.game.advance(random.randrange(300))
        leave(store, solo)
        counts = solo.game.level_moves, solo.game.level_points
        if records_go_back:
            older = (tmp_path / "records.dat").read_bytes()
            store, solo = window()
            land(solo.game, 1, random)
            leave(store, solo)
            for name in ("records.dat", "records.bak"):
                (tmp_path / name).write_bytes(older)
        assert names(tmp_path) == [f"unfinished-{seed}.replay"]
        store, solo = window()
        assert (solo.recording.mending is not None) == records_go_back
    assert (solo.game.level_moves, solo.game.level_points) == counts
    solo.game.advance(10**7)
    leave(store, solo)
    assert ends(tmp_path / LAST_GAME) == (first, state(solo.game))
    assert not any(name.startswith("unfinished") for name in names(tmp_path))


def test_the_record_is_never_behind_the_saved_game(window, tmp_path, monkeypatch):
    """A pair lands while a slow disk is still taking the record of the pair before."""
    store, solo = window()
    solo.adopt(Game(seed=1))
    wait_until(lambda: not store.busy)
    writing, go_on, seen = threading.Event(), threading.Event(), []
    replace, rewrite = disk.replace, disk.rewrite

    def slow_replace(*arguments):
        writing.set()
        go_on.wait(30)
        replace(*arguments)

    def watched_rewrite(*arguments):
        seen.append(ends(tmp_path / "replays" / "unfinished-1.replay")[1]["moves"])
        rewrite(*arguments)

    monkeypatch.setattr(disk, "replace", slow_replace)
    monkeypatch.setattr(disk, "rewrite", watched_rewrite)
    land(solo.game, 1, Random(1))
    assert writing.wait(30)
    land(solo.game, 1, Random(1))
    go_on.set()
    store.close()
    assert set(seen) == {2}


def test_a_game_of_the_first_release_is_recorded_from_where_it_resumes(window, tmp_path):
    shutil.copy(PROJECT / "tests/samples/format-1/records.dat", tmp_path)
    saved = snapshot.from_bytes(unfinished(tmp_path, "lines"))
    store, solo = window()
    solo.game.advance(10**7)
    leave(store, solo)
    assert ends(tmp_path / LAST_GAME) == (state(saved), state(solo.game))


def test_a_second_window_leaves_the_first_ones_record_alone(window, tmp_path):
    store, solo = window()
    solo.adopt(Game(seed=1))
    land(solo.game, 2, Random(1))
    second_store, second = window()
    land(second.game, 1, Random(2))
    winner = lose(second, 500, number=2)
    leave(second_store, second)
    store.close()
    saved = snapshot.from_bytes(unfinished(tmp_path, "lines"))
    assert saved.moves == 2 and ends(tmp_path / "replays/unfinished-1.replay")[1] == state(saved)
    assert ends(tmp_path / file_of_winner(winner).name)[1] == state(second.game)


def test_only_the_file_of_an_entry_that_is_pushed_out_is_removed(window, tmp_path):
    store, solo = window()
    entries = [lose(solo, 1000 * n, n) for n in range(1, 11)]
    leave(store, solo)
    first, second, third = (tmp_path / file_of_winner(entry).name for entry in entries[:3])
    second.rename(second.with_name("моя игра.replay"))
    shutil.copy(first, third)  # the player's own choice of a name
    shutil.copy(first, first.with_name("2020-01-01-game-1-score-1000.replay"))
    before = names(tmp_path)
    store, solo = window()
    better = [lose(solo, 1000 * n, n) for n in range(11, 14)]
    lose(solo, 20, 99)
    leave(store, solo)
    new = {file_of_winner(entry).name.removeprefix("replays/") for entry in better}
    assert set(names(tmp_path)) == set(before) - {first.name} | new
    assert ends(tmp_path / LAST_GAME)[1]["seed"] == 99


def test_unreadable_records_remove_nothing(window, tmp_path):
    store, solo = window()
    lose(solo, 1000)
    solo.adopt(Game(seed=2))
    land(solo.game, 1, Random(1))
    leave(store, solo)
    before = names(tmp_path)
    for name in ("records.dat", "records.bak"):
        (tmp_path / name).write_bytes(b"spoilt")
    store, solo = window()
    lose(solo, 2000, 3)
    leave(store, solo)
    assert len(before) == 3 and set(before) < set(names(tmp_path))


def test_a_game_given_up_leaves_no_unfinished_file(window, tmp_path):
    store, solo = window()
    solo.adopt(Game(1, 3, seed=5))
    PacedBot(solo.game).advance(20_000)
    given_up = state(solo.game)
    wait_until(lambda: not store.busy)
    solo.deal(1)
    solo.deal(1)  # an untouched game does not become the last one
    leave(store, solo)
    assert len(names(tmp_path)) == 2 and ends(tmp_path / LAST_GAME)[1] == given_up


def test_a_replay_that_cannot_be_written_costs_no_score(window, tmp_path):
    (tmp_path / "replays").write_text("in the way")
    store, solo = window()
    entries = [lose(solo, 2000), lose(solo, 1000, 2)]
    wait_until(lambda: not store.busy)
    assert winners(Store(tmp_path, [], read_only=True).records, 4).entries() == entries
    assert ["not their replays" in str(notice) for notice in store.take_notices()] == [True]
    assert Replay(store.records.side_files.unwritten(LAST_GAME)).game.seed == 2
    (tmp_path / "replays").unlink()
    leave(store, solo)
    assert len(names(tmp_path)) == 3


def test_an_import_brings_the_replays_that_are_there(window, tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    store, solo = window(there)
    sound, missing, spoilt = (file_of_winner(lose(solo, 50_000, n)).name for n in (21, 22, 23))
    leave(store, solo)
    (there / missing).unlink()
    (there / spoilt).write_bytes(b"LINESREP")
    store, solo = window(here)
    own = [file_of_winner(lose(solo, 1000 * n, n)).name for n in range(1, 11)]
    leave(store, solo)
    flags = "--data-dir", here, "--import-records", there / "records.dat"
    assert run(*STOCK_PYTHON, PROJECT / "foxhunt.pyw", *flags)[0] == 0
    assert {f"replays/{name}" for name in names(here)} == {*own[3:], sound, LAST_GAME}
    assert (here / sound).read_bytes() == (there / sound).read_bytes()
