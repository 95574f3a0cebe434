"""Saves that are slow, or that fail: play goes on, and each change is written exactly once."""

import contextlib
import errno
import importlib.util
import os
import random
import sys
import tempfile
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from common.storage import writer
from common.storage.files import lock
from tools.stress.files import settle, start
from tools.waiting import wait_until

from .support import FOXES, PLAYER, USUAL_FILES, append, files, look, told

NOBODY = 65534


def play(store, payload):
    """Change both files, and wait for the writer to try."""
    append(store, payload)
    store.settings[PLAYER] += payload.decode()
    settle(store)


def saved(folder):
    store = look(folder)
    return store.records.get("LIST"), store.settings[PLAYER]


def test_play_goes_on_during_a_sync_and_waiting_changes_merge(played, launch, monkeypatch):
    store = launch()
    syncing, finish, syncs = threading.Event(), threading.Event(), []

    def slow_sync(descriptor):
        syncs.append(threading.current_thread())
        syncing.set()
        finish.wait(60)

    monkeypatch.setattr(os, "fsync", slow_sync)
    append(store, b"b")
    assert syncing.wait(60)
    for _ in range(100):
        append(store, b"c")
    assert store.busy
    assert store.records.get("LIST") == b"ab" + b"c" * 100
    finish.set()
    store.close()
    assert len(syncs) == 4
    assert threading.main_thread() not in syncs
    assert look(played).records.get("LIST") == b"ab" + b"c" * 100


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot cap the size of a file")
def test_a_full_disk_spoils_nothing_and_closing_tries_again(played):
    code = """
import resource, sys
from pathlib import Path
from tests.storage.test_writer import *
from tests.storage.support import DECLARED, Store
folder = Path(sys.argv[1])
store = Store(folder, DECLARED)
settle(store)
before = files(folder)
usual = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (100, usual[1]))
play(store, b"b" * 100)
play(store, b"c")
print(files(folder) == before, *told(store), sep="\\n")
resource.setrlimit(resource.RLIMIT_FSIZE, usual)
store.close()
"""
    unchanged, notice = start(code, played).communicate()[0].splitlines()
    assert unchanged == "True"
    assert "the disk is full" in notice
    assert saved(played) == (b"a" + b"b" * 100 + b"c", "b" * 100 + "c")


@pytest.mark.parametrize("seed", range(4))
def test_wherever_saves_fail_each_change_is_applied_once(played, launch, monkeypatch, seed):
    """Two games save in turn, while writes stop half way and syncs fail after the data is out."""
    chance = random.Random(seed)
    stores = [launch(), launch()]
    write = os.write

    def fail_sometimes(descriptor):
        if chance.random() < 0.25:
            raise OSError(errno.EIO, "Input/output error")

    def write_some(descriptor, data):
        fail_sometimes(descriptor)
        return write(descriptor, data[: chance.randint(1, 2 * len(data))])

    with monkeypatch.context() as patch:
        patch.setattr(os, "write", write_some)
        patch.setattr(os, "fsync", fail_sometimes)
        for turn in range(60):
            store = chance.choice(stores)
            append(store, bytes([turn]))
            settle(store)
            for view in (store, look(played)):
                log = view.records.get("LIST")
                assert len(set(log)) == len(log)
                assert log.startswith(b"a")
            assert turn in store.records.get("LIST")
    for store in stores:
        store.close()
    assert sorted(look(played).records.get("LIST")) == [*range(60), ord("a")]


def test_a_failed_restore_is_offered_again(played, launch, monkeypatch):
    def no_space(descriptor, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    (played / "records.dat").unlink()
    before = files(played)
    monkeypatch.setattr(os, "write", no_space)
    for restore in (True, False):
        store = launch()
        assert store.records.backup_offered
        store.records.answer_backup(restore)
        store.close()
        assert store.records.get("LIST") == (b"a" if restore else b"")
        assert files(played) == before


@pytest.fixture
def locked_folder(played):
    """A played folder that cannot be written. Root ignores permissions, so it steps down."""
    is_root = sys.platform != "win32" and os.geteuid() == 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, data in files(played).items():
            (folder / file).write_bytes(data)
            (folder / file).chmod(0o444)
        folder.chmod(0o555)
        if is_root:
            os.seteuid(NOBODY)
        try:
            (folder / "records.dat").open("r+b").close()
        except PermissionError:
            yield folder
        else:
            pytest.skip("this system writes to read-only files, as Wine does when root runs it")
        finally:
            if is_root:
                os.seteuid(0)


def test_in_a_read_only_folder_results_stay_in_memory_and_that_is_said_once(locked_folder, launch):
    before = files(locked_folder)
    store = launch(locked_folder, game="lines")
    assert store.claimed
    append(store, b"b")
    settle(store)
    append(store, b"c")
    store.close()
    assert store.records.get("LIST") == b"abc"
    [notice] = told(store)
    assert "access is denied" in notice
    assert files(locked_folder) == before


def test_read_only_files_left_by_a_crash_stop_no_save_and_are_cleared(launch):
    is_root = sys.platform != "win32" and os.geteuid() == 0
    with tempfile.TemporaryDirectory() as name, contextlib.ExitStack() as undo:
        folder = Path(name)
        folder.chmod(0o777)
        for leftover in ("settings.lock", "settings.ini.tmp", "lines.lock"):
            (folder / leftover).touch(0o444)
        if is_root:
            os.seteuid(NOBODY)
            undo.callback(os.seteuid, 0)
        first, second = launch(folder, game="lines"), launch(folder, game="lines")
        play(first, b"a")
        first.close()
        second.close()
        assert (first.claimed, second.claimed, told(first)) == (True, False, [])
        assert set(files(folder)) == {"records.dat", "records.bak", "settings.ini"}
        assert b"player = a" in files(folder)["settings.ini"]


def test_a_folder_that_cannot_be_made_is_reported_once(folder, launch):
    (folder / "file").touch()
    store = launch(folder / "file" / "data")
    play(store, b"a")
    assert (store.records.get("LIST"), store.settings[PLAYER]) == (b"a", "a")
    assert len(told(store)) == 1


def test_a_folder_that_vanishes_is_caught_up_when_it_returns(played, launch):
    store = launch()
    for payload in (b"b", b"c"):
        away = played.rename(played.with_name("away"))
        play(store, payload)
        play(store, payload)
        [notice] = told(store)
        assert "no such file or folder" in notice
        away.rename(played)
        store.settings[FOXES] += 1
        settle(store)
    assert saved(played) == (b"abbcc", "bbcc")


def test_a_failed_save_is_tried_again_unasked(played, launch, monkeypatch):
    monkeypatch.setattr(writer, "_RETRY_SECONDS", 0.01)
    store = launch()
    away = played.rename(played.with_name("away"))
    play(store, b"b")
    assert store.records.unsaved
    away.rename(played)
    wait_until(lambda: saved(played) == (b"ab", "b"))
    assert (len(told(store)), store.busy) == (1, False)


@pytest.mark.parametrize(
    ("error", "has_locks", "seized"),
    [(errno.EACCES, True, False), (errno.EINVAL, False, True), (0, True, False)],
    ids=["held", "a share with no locks", "held under Wine"],
)
def test_on_windows_only_a_held_lock_counts_as_held(played, monkeypatch, error, has_locks, seized):
    def locking(descriptor, mode, length):
        if not has_locks or os.lseek(descriptor, 0, os.SEEK_CUR) == 1 << 30:
            raise OSError(error, os.strerror(error))

    spec = importlib.util.find_spec(lock.__name__)
    windows = importlib.util.module_from_spec(spec)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        msvcrt = SimpleNamespace(locking=locking, LK_NBLCK=2, LK_UNLCK=0)
        patch.setitem(sys.modules, "msvcrt", msvcrt)
        spec.loader.exec_module(windows)
    held = windows.try_lock(played / "records.dat", write=True)
    assert bool(held) == seized
    if held:
        held.release()


@pytest.mark.parametrize("name", sorted(USUAL_FILES))
def test_a_folder_in_a_files_place_is_named_and_left_alone(played, launch, name):
    (played / name).unlink()
    (played / name).mkdir()
    store = launch()
    assert store.records.get("LIST") == b"a"
    assert told(store)[0].startswith(f"Cannot read {name}")
    (played / name).rmdir()
    play(store, b"b")
    assert saved(played) == (b"ab", "b")


def test_files_held_open_by_another_program_lose_nothing(played, launch):
    store = launch()
    with (played / "records.dat").open("rb"), (played / "settings.ini").open("rb"):
        play(store, b"b")
        assert look(played).records.get("LIST") == b"ab"
    store.close()
    assert saved(played) == (b"ab", "b")
    assert files(played).keys() == USUAL_FILES


def test_replacing_the_settings_is_tried_again_while_a_scanner_holds_them(
    played, launch, monkeypatch
):
    refusals = [PermissionError(errno.EACCES, "Access is denied")] * 3
    replace = os.replace

    def replace_as_on_windows(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    store = launch()
    monkeypatch.setattr(os, "replace", replace_as_on_windows)
    play(store, b"b")
    assert (saved(played), told(store)) == ((b"ab", "b"), [])


def test_a_game_that_hangs_with_the_lock_does_not_hang_this_one(played, launch, monkeypatch):
    monkeypatch.setattr(lock, "_WAIT_SECONDS", 0.05)
    held = lock.wait_for_lock(played / "records.dat")
    store = launch()
    play(store, b"b")
    assert "another program is using it" in told(store)[0]
    held.release()
    store.close()
    assert saved(played) == (b"ab", "b")
