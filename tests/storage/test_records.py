"""Changes to records, in one game and between games."""

import threading

import pytest

from common.storage.container import MAX_SIZE, pack, unpack
from common.storage.files.lock import wait_for_lock
from tools.stress.files import crowd, kills, settle

from .support import USUAL_FILES, append, files, look, told


def test_a_change_shows_at_once_and_at_the_next_launch(folder, launch):
    store = launch()
    assert store.records.get("LIST") == b""
    append(store, b"a")
    append(store, b"b")
    assert store.records.get("LIST") == b"ab"
    store.close()
    assert look(folder).records.get("LIST") == b"ab"
    assert files(folder)["records.dat"] == files(folder)["records.bak"]


def test_the_view_is_right_at_every_moment_of_saving(launch):
    store = launch()
    for count in range(1, 3000):
        append(store, b"x")
        assert len(store.records.get("LIST")) == count
    settle(store)
    assert len(store.records.get("LIST")) == count


def test_an_empty_result_removes_the_section(played, launch):
    store = launch()
    store.records.put("LIST", b"")
    store.close()
    assert "LIST" not in unpack(files(played)["records.dat"])


def test_a_put_replaces_what_waits_before_it_but_not_after(played, launch):
    store = launch()
    lock = wait_for_lock(played / "records.dat")
    runs = []
    store.records.change("LIST", lambda old: runs.append(old) or b"never saved")
    store.records.put("LIST", b"p")
    append(store, b"q")
    lock.release()
    store.close()
    assert look(played).records.get("LIST") == b"pq"
    assert runs == [b"a"]


def test_two_games_lose_nothing_and_see_each_other_after_a_save(launch):
    first, second = launch(), launch()
    append(first, b"1")
    settle(first)
    append(second, b"2")
    settle(second)
    assert second.records.get("LIST") == b"12"


def test_refresh_shows_another_games_changes_and_writes_nothing(folder, launch):
    first, second = launch(), launch()
    append(first, b"1")
    first.close()
    (folder / "records.bak").unlink()
    before = files(folder)
    second.records.refresh()
    settle(second)
    assert second.records.get("LIST") == b"1"
    assert files(folder) == before


def test_unknown_sections_are_carried_over(folder, launch):
    unknown = {"\xff\0?!": b"from the future", "NONE": b"", "RCPT": b"odd"}
    (folder / "records.dat").write_bytes(pack(unknown))
    store = launch()
    append(store, b"a")
    store.close()
    assert list(unpack(files(folder)["records.dat"]).items())[:2] == list(unknown.items())[:2]
    assert told(store) == []


def test_receipts_do_not_pile_up(folder, launch):
    for _ in range(40):
        store = launch(wait=False)
        append(store, b"a")
        store.close()
    assert len(unpack(files(folder)["records.dat"])["RCPT"]) == 32 * 16


def test_an_edit_that_raises_at_once_changes_nothing(played, launch):
    store = launch()
    with pytest.raises(ZeroDivisionError):
        store.records.change("LIST", lambda old: 1 / 0)
    append(store, b"b")
    store.close()
    assert look(played).records.get("LIST") == b"ab"


@pytest.mark.parametrize("wrong", [lambda: 1 / 0, lambda: "text", lambda: 7, lambda: None])
def test_an_edit_that_fails_on_saving_costs_no_other_change(played, launch, wrong):
    def edit(old):
        return b"?" if threading.current_thread() is threading.main_thread() else wrong()

    store = launch()
    append(store, b"b")
    store.records.change("LIST", edit)
    append(store, b"c")
    store.close()
    assert look(played).records.get("LIST") == b"abc"
    [notice] = told(store)
    assert "could not be saved" in notice
    assert "Traceback" in (played / "error.log").read_text("utf-8")


@pytest.mark.parametrize("tag", ["ABC", "ABCDE", "ЛИСА", "RCPT"])
def test_a_wrong_tag_is_refused(launch, tag):
    with pytest.raises(ValueError, match=tag):
        launch().records.put(tag, b"x")


def test_a_save_past_the_limit_is_refused_and_spoils_nothing(played, launch):
    store = launch()
    before = files(played)
    store.records.put("HUGE", bytes(MAX_SIZE))
    append(store, b"b")
    settle(store)
    assert "too large" in told(store)[0]
    assert files(played) == before
    store.records.put("HUGE", b"")
    store.close()
    assert look(played).records.get("LIST") == b"ab"


def test_every_finished_save_outlives_a_kill(folder):
    trial = kills(folder, count=12, seed=6)
    assert trial.faults == 0, trial.rows


def test_four_processes_saving_at_once_lose_nothing(folder):
    trial = crowd(folder, saves=25)
    assert trial.faults == 0, trial.rows
    assert files(folder).keys() == USUAL_FILES
