"""Opening and closing a folder, claims, and the limits on its files."""

import random
import threading

import pytest

from common.storage.store import Store
from tools.stress.files import start

from .support import DECLARED, FOXES, USUAL_FILES, append, files, look, told

OPEN = """
import sys
from pathlib import Path
from common.storage.store import Store
store = Store(Path(sys.argv[1]), [], game="lines")
"""


def test_the_first_launch_makes_the_folder_and_its_files(folder, launch):
    store = launch(folder / "new" / "data")
    assert files(store.folder).keys() == USUAL_FILES
    assert told(store) == []


def test_a_launch_that_changes_nothing_writes_nothing(played, launch):
    def times():
        return {path.name: path.stat().st_mtime_ns for path in played.iterdir()}

    before = times()
    launch().close()
    assert times() == before


def test_read_only_makes_no_folder_and_starts_no_thread(folder):
    threads = set(threading.enumerate())
    store = Store(folder / "absent", DECLARED, read_only=True, game="lines")
    append(store, b"a")
    store.settings[FOXES] = 7
    assert not store.claimed
    assert not store.busy
    assert set(threading.enumerate()) <= threads
    store.close()
    assert not store.folder.exists()


def test_read_only_reports_damage_and_leaves_it(played):
    (played / "records.dat").write_bytes(b"junk")
    (played / "settings.ini").write_bytes(bytes(100))
    before = files(played)
    store = look(played)
    store.close()
    assert store.records.get("LIST") == b"a"
    assert len(told(store)) == 2
    assert files(played) == before


def test_the_window_hears_of_all_work_on_its_own_thread(launch):
    store = launch()
    calls = []
    store.on_change = lambda: calls.append(threading.current_thread())
    append(store, b"a")
    store.records.refresh()
    store.settings[FOXES] = 7
    store.close()
    assert calls == [threading.current_thread()] * 3


def test_a_program_that_ends_without_closing_still_saves(folder):
    start(OPEN + "store.records.put('LIST', b'a')", folder).communicate()
    assert look(folder).records.get("LIST") == b"a"
    assert files(folder).keys() == USUAL_FILES


def test_one_window_has_each_saved_game_until_it_closes(folder, launch):
    stores = [launch(game=game) for game in ("foxhunt", "foxhunt", "lines")]
    stores[0].close()
    stores.append(launch(game="foxhunt"))
    assert [store.claimed for store in stores] == [True, False, True, True]
    for store in stores:
        store.close()
    assert files(folder).keys() == USUAL_FILES


def test_a_claim_ends_with_its_process(folder, launch):
    code = OPEN + "print(store.claimed, flush=True); input(); import os; os._exit(9)"
    with start(code, folder) as process:
        assert process.stdout.readline() == "True\n"
        assert not launch(game="lines").claimed
        process.communicate("\n")
    assert launch(game="lines").claimed


@pytest.mark.parametrize(("name", "megabytes"), [("records.dat", 16), ("settings.ini", 1)])
def test_a_file_past_its_limit_is_refused_unread_and_kept(played, name, megabytes):
    size = 200 << 20
    with (played / name).open("r+b") as file:
        file.truncate(size)
    cap = """
import sys, threading, tracemalloc
if sys.platform == "linux":
    import resource
    threading.stack_size(1 << 20)
    resource.setrlimit(resource.RLIMIT_DATA, (100 << 20, 100 << 20))
tracemalloc.start()
"""
    report = """
store.close()
print(tracemalloc.get_traced_memory()[1], *store.take_notices(), sep="\\n")
"""
    peak, notice = start(cap + OPEN + report, played).communicate(timeout=60)[0].splitlines()
    kept = played / name.replace(".", ".damaged-1.")
    assert int(peak) < 16 << 20
    assert notice.startswith(f"{name} is larger than {megabytes} MB")
    assert kept.name in notice
    assert kept.stat().st_size == size
    kept.unlink()
    assert look(played).records.get("LIST") == b"a"


def test_any_bytes_in_the_files_leave_a_folder_that_works(played):
    chance = random.Random(3)
    good = files(played)
    for _ in range(30):
        for name, data in good.items():
            at, length = chance.randrange(len(data)), chance.randrange(30)
            spoiled = [data[:at], chance.randbytes(length), data[at + length :]]
            (played / name).write_bytes(b"".join(chance.sample(spoiled, chance.randint(1, 3))))
        store = Store(played, DECLARED)
        found = store.records.get("LIST")
        assert found in (b"", b"a")
        append(store, b"b")
        store.settings[FOXES] = 42
        store.close()
        after = look(played)
        assert (after.records.get("LIST"), after.settings[FOXES]) == (found + b"b", 42)
