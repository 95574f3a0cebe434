"""Damage to records.dat and records.bak, and the way back from it."""

import os
import random
import shutil

import pytest

from common.storage.files.lock import wait_for_lock
from tools.stress.files import damage, settle

from .support import USUAL_FILES, append, files, look, told
from .test_container import sealed

BAD = {
    "empty": b"",
    "zeros": bytes(4096),
    "foreign": "Аноним".encode("cp1251").ljust(32) * 990,
    "noise": random.Random(1).randbytes(300),
}
NEWER = sealed(b"a later format", version=2)


def test_each_changed_byte_and_each_truncation_gives_way_to_the_good_copy(folder):
    trial = damage(folder, tables=3, table_size=10, repair_every=5)
    assert trial.faults == 0, trial.rows


@pytest.mark.parametrize("kind", BAD)
@pytest.mark.parametrize("suffix", ["dat", "bak"])
def test_a_bad_copy_is_kept_reported_and_repaired(played, launch, suffix, kind):
    before = files(played)
    (played / f"records.{suffix}").write_bytes(BAD[kind])
    store = launch()
    assert store.records.get("LIST") == b"a"
    [notice] = told(store)
    assert notice.startswith(f"records.{suffix} is damaged")
    assert f"records.damaged-1.{suffix}" in notice
    assert files(played) == before | {f"records.damaged-1.{suffix}": BAD[kind]}


def test_later_damage_does_not_overwrite_what_was_kept(played, launch):
    for bad in (b"first", b"second"):
        (played / "records.dat").write_bytes(bad)
        launch().close()
    assert files(played)["records.damaged-1.dat"] == b"first"
    assert files(played)["records.damaged-2.dat"] == b"second"


def test_with_no_good_copy_both_are_kept_and_the_records_start_empty(played, launch):
    (played / "records.dat").write_bytes(b"one")
    (played / "records.bak").write_bytes(b"two")
    store = launch()
    assert store.records.get("LIST") == b""
    assert ["no good copy" in notice for notice in told(store)] == [True, True]
    assert files(played)["records.damaged-1.dat"] == b"one"
    assert files(played)["records.damaged-1.bak"] == b"two"


@pytest.mark.parametrize("spoil", [os.unlink, lambda path: path.write_bytes(b"junk")])
def test_both_copies_lost_during_play_come_back_from_memory(played, launch, spoil):
    store = launch()
    spoil(played / "records.dat")
    spoil(played / "records.bak")
    append(store, b"b")
    store.close()
    assert look(played).records.get("LIST") == b"ab"


def test_records_dat_is_the_one_read_when_both_are_sound(played, launch):
    old = files(played)["records.dat"]
    store = launch()
    append(store, b"b")
    store.close()
    (played / "records.dat").write_bytes(old)
    store = launch()
    assert (store.records.get("LIST"), told(store)) == (b"a", [])
    assert files(played)["records.bak"] == old


@pytest.mark.parametrize("bad", [None, "records.dat", "records.bak"])
def test_a_stick_pulled_at_any_instant_leaves_a_good_copy(played, launch, monkeypatch, bad):
    """Whatever has been written but not yet synced counts as lost."""
    store = launch()
    if bad:
        (played / bad).write_bytes(b"junk")
    write, fsync = os.write, os.fsync
    unsynced, outcomes = set(), set()

    def write_and_pull(descriptor, data):
        unsynced.add(os.fstat(descriptor).st_ino)
        stick = shutil.copytree(played, played.with_name("stick"), dirs_exist_ok=True)
        for path in played.iterdir():
            if path.stat().st_ino in unsynced:
                (stick / path.name).write_bytes(b"torn")
        outcomes.add(look(stick).records.get("LIST"))
        return write(descriptor, data)

    def sync(descriptor):
        fsync(descriptor)
        unsynced.discard(os.fstat(descriptor).st_ino)

    monkeypatch.setattr(os, "write", write_and_pull)
    monkeypatch.setattr(os, "fsync", sync)
    append(store, b"b")
    store.close()
    assert outcomes == {b"a", b"ab"}
    assert not unsynced


def test_a_launch_beside_a_slow_save_neither_waits_nor_sees_damage(played, launch):
    good = files(played)["records.dat"]
    lock = wait_for_lock(played / "records.dat")
    (played / "records.dat").write_bytes(good[:20])
    viewer, store = look(played), launch(wait=False)
    assert viewer.records.get("LIST") == store.records.get("LIST") == b"a"
    (played / "records.dat").write_bytes(good)
    lock.release()
    settle(store)
    assert told(viewer) == told(store) == []
    assert files(played).keys() == USUAL_FILES


@pytest.mark.parametrize(
    "newer",
    [
        {"records.dat": NEWER, "records.bak": NEWER},
        {"records.dat": NEWER},
        {"records.bak": NEWER},
        {"records.dat": b"torn", "records.bak": NEWER},
        {"records.dat": sealed(b""), "records.bak": NEWER},
    ],
)
def test_a_newer_version_is_never_written_to(folder, launch, newer):
    for name, data in newer.items():
        (folder / name).write_bytes(data)
    store = launch()
    append(store, b"a")
    store.close()
    assert store.records.get("LIST") == b"a"
    assert sum("newer version" in notice for notice in told(store)) == 1
    after = files(folder)
    assert after.pop("settings.ini")
    assert after == newer


@pytest.fixture
def only_backup(played):
    (played / "records.dat").unlink()
    return played


def test_an_offered_backup_can_be_restored(only_backup, launch):
    store = launch()
    assert store.records.backup_offered
    append(store, b"b")
    store.records.answer_backup(True)
    assert not store.records.backup_offered
    assert store.records.get("LIST") == b"ab"
    store.close()
    assert told(store) == []
    assert look(only_backup).records.get("LIST") == b"ab"


def test_a_declined_backup_is_kept_under_another_name(only_backup, launch):
    backup = files(only_backup)["records.bak"]
    store = launch()
    append(store, b"b")
    store.records.answer_backup(False)
    store.close()
    assert told(store) == ["The backup is kept as records.declined-1.bak."]
    assert files(only_backup)["records.declined-1.bak"] == backup
    assert look(only_backup).records.get("LIST") == b"b"


def test_an_unanswered_offer_is_made_again(only_backup, launch):
    before = files(only_backup)
    store = launch()
    append(store, b"b")
    store.records.refresh()
    store.close()
    assert files(only_backup) == before
    assert launch().records.backup_offered


def test_declining_after_another_window_has_restored_erases_nothing(only_backup, launch):
    first, second = launch(), launch()
    first.records.answer_backup(True)
    first.close()
    second.records.answer_backup(False)
    second.close()
    assert look(only_backup).records.get("LIST") == b"a"


def test_printing_the_records_uses_a_lone_backup_and_says_so(only_backup):
    store = look(only_backup)
    assert store.records.get("LIST") == b"a"
    assert "records.dat is missing" in told(store)[0]


def test_a_damaged_backup_is_kept_but_not_offered(folder, launch):
    (folder / "records.bak").write_bytes(b"junk")
    assert not launch().records.backup_offered
    assert files(folder)["records.damaged-1.bak"] == b"junk"
