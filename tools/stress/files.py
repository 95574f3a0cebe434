"""Trials of the storage itself: kills during saves, several writers, damage, and the costs."""

import os
import random
import struct
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from common.storage import container
from common.storage.settings import number, text
from common.storage.store import Store

from .. import PROJECT
from ..figures import percentile

_PLAYERS = 4
TABLES = 110
TABLE_SIZE = 930  # So that a full file is about 100 KB.
_SETTINGS_KEYS = 50

# Each process logs its saves in one shared section, and counts them in a key of its own.
_LOG = "LOG "
_ENTRY = struct.Struct("<BI")  # player, save
_COUNTS = [number("stress", f"saves{n}", 0, range(10**9), "Saves.") for n in range(_PLAYERS)]

_Row = tuple[str, str]


class Trial(NamedTuple):
    """What a trial did, and how many of its checks failed."""

    rows: list[_Row]
    faults: int


def settle(store: Store) -> None:
    """Wait until the writer has nothing to do."""
    deadline = time.monotonic() + 120
    while store.busy:
        if time.monotonic() > deadline:
            raise TimeoutError("the writer is stuck")
        time.sleep(0.0005)


def start(code: str, *arguments: object) -> "subprocess.Popen[str]":
    """Run Python code in another process, with pipes both ways."""
    return subprocess.Popen(
        [sys.executable, "-X", "utf8", "-c", code, *map(str, arguments)],
        cwd=PROJECT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )


def kills(folder: Path, count: int, seed: int) -> Trial:
    """Kill a process that saves without a pause. Every finished save must be there, once."""
    chance = random.Random(seed)
    _fill(folder, TABLES, TABLE_SIZE)
    faults = torn = between = 0
    saves: list[int] = []
    for kill in range(count):
        with _start_player(folder, 0, saves=10**9, piecemeal=kill % 2 == 1) as process:
            _begin(process)
            assert process.stdout
            output = process.stdout.readline()
            time.sleep(chance.uniform(0, 0.03))
            process.kill()
            output += process.stdout.read()
        finished = int(output.split("\n")[-2])
        store = Store(folder, _COUNTS, read_only=True)
        saves = _logged(store, 0)
        faults += saves != list(range(len(saves))) or len(saves) < finished
        faults += store.settings[_COUNTS[0]] < finished
        if store.take_notices():
            torn += 1
        elif (folder / "records.dat").read_bytes() != (folder / "records.bak").read_bytes():
            between += 1
    alarms = kept_aside(folder)
    rows = [
        ("Kills during saves", f"{count:,}, over {len(saves):,} saves"),
        ("  that tore a copy", f"{torn:,}"),
        ("  that fell between the copies", f"{between:,}"),
        ("  that lost or doubled a finished save", f"{faults:,}"),
        ("  that passed for another computer's records", f"{alarms:,}"),
    ]
    return Trial(rows, faults + alarms)


def crowd(folder: Path, saves: int) -> Trial:
    """Four processes start on an empty folder and save both files at once."""
    processes = [_start_player(folder, n, saves, piecemeal=True) for n in range(_PLAYERS)]
    for process in processes:
        _begin(process)
    outputs = [process.communicate()[0] for process in processes]
    notices = sum(not line.isdigit() for output in outputs for line in output.splitlines())
    notices += kept_aside(folder)
    store = Store(folder, _COUNTS, read_only=True)
    wrong = sum(
        _logged(store, player) != list(range(saves)) or store.settings[_COUNTS[player]] != saves
        for player in range(_PLAYERS)
    )
    rows = [
        ("Four processes saving both files at once", f"{_PLAYERS * saves:,} saves"),
        ("  processes that lost or doubled a change", f"{wrong}"),
        ("  false alarms", f"{notices}"),
    ]
    return Trial(rows, wrong + notices)


def damage(folder: Path, tables: int, table_size: int, repair_every: int) -> Trial:
    """Change each byte of records.dat, then cut it at each length. Some are repaired as well."""
    _fill(folder, tables, table_size)
    return damage_records(folder, repair_every)


def damage_records(folder: Path, repair_every: int) -> Trial:
    """The same, with whatever records the folder has."""
    main, kept = folder / "records.dat", folder / "records.damaged-1.dat"
    good = main.read_bytes()
    sections = container.unpack(good)
    cases = repairs = faults = 0
    for bad in spoiled(good):
        with main.open("r+b") as file:
            file.write(bad)
            file.truncate()
        repair = cases % repair_every == 0
        store = Store(folder, [], read_only=not repair)
        right = all(store.records.get(tag) == payload for tag, payload in sections.items())
        store.close()
        right &= len(store.take_notices()) == 1
        if repair:
            right &= kept.read_bytes() == bad and main.read_bytes() == good
            kept.unlink()
        cases += 1
        repairs += repair
        faults += not right
    rows = [
        (f"Each byte and truncation of {len(good):,} bytes", f"{cases:,} files"),
        ("  also repaired, with the bad bytes kept", f"{repairs:,}"),
        ("  misread, or not reported", f"{faults:,}"),
    ]
    return Trial(rows, faults)


def play(folder: str, player: str, saves: str, piecemeal: str) -> None:
    """The other process: save again and again, and print the count after each finished save."""
    if piecemeal == "True":
        # A kill seldom splits one system call, but a pulled stick does.
        write = os.write
        os.write = lambda descriptor, data: write(descriptor, memoryview(data)[:512])
    print("ready", flush=True)
    sys.stdin.readline()
    store = Store(Path(folder), _COUNTS)
    for save in range(len(_logged(store, int(player))), int(saves)):
        _log(store, int(player), save)
        store.settings[_COUNTS[int(player)]] = save + 1
        settle(store)
        print(save + 1, flush=True)
    store.close()
    for notice in store.take_notices():
        print(notice)


def _start_player(
    folder: Path, player: int, saves: int, *, piecemeal: bool
) -> "subprocess.Popen[str]":
    code = "import sys; from tools.stress.files import play; play(*sys.argv[1:])"
    process = start(code, folder, player, saves, piecemeal)
    assert process.stdout
    process.stdout.readline()
    return process


def _begin(process: "subprocess.Popen[str]") -> None:
    print(file=process.stdin, flush=True)


def _log(store: Store, player: int, save: int) -> None:
    store.records.change(_LOG, lambda log: log + _ENTRY.pack(player, save))


def _logged(store: Store, player: int) -> list[int]:
    return [save for who, save in _ENTRY.iter_unpack(store.records.get(_LOG)) if who == player]


def kept_aside(folder: Path) -> int:
    """How many copies were taken for another computer's."""
    return len(list(folder.glob("records.unmerged-*")))


def _fill(folder: Path, tables: int, table_size: int) -> None:
    chance = random.Random(tables)
    sections = {f"{table:04}": chance.randbytes(table_size) for table in range(tables)}
    store = Store(folder, [])
    for tag, payload in sections.items():
        store.records.put(tag, payload)
    store.close()


def spoiled(good: bytes) -> Iterator[bytes]:
    chance = random.Random(len(good))
    for at, byte in enumerate(good):
        yield good[:at] + bytes([byte ^ chance.randrange(1, 256)]) + good[at + 1 :]
    for length in range(len(good)):
        yield good[:length]


def costs(folder: Path, times: int) -> Trial:
    """Time and memory with both files at `times` their full size."""
    keys = [
        text("stress", f"key{n}", "value", "Remark. " * 5) for n in range(_SETTINGS_KEYS * times)
    ]
    Store(folder, keys).close()
    _fill(folder, TABLES * times, TABLE_SIZE)
    opening, handing, record, setting = [], [], [], []
    for turn in range(50):
        begun = time.perf_counter()
        store = Store(folder, keys)
        opening.append(time.perf_counter() - begun)
        settle(store)
        begun = time.perf_counter()
        _log(store, 0, turn)
        handing.append(time.perf_counter() - begun)
        settle(store)
        record.append(time.perf_counter() - begun)
        begun = time.perf_counter()
        store.settings[keys[0]] = str(turn)
        store.close()
        setting.append(time.perf_counter() - begun)

    tracemalloc.start()
    store = Store(folder, keys)
    _log(store, 0, 0)
    store.close()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    sizes = ((folder / name).stat().st_size // 1000 for name in ("records.dat", "settings.ini"))
    rows = [
        (f"At {times}x the full size", "records {:,} KB, settings {:,} KB".format(*sizes)),
        ("  open", _times(opening)),
        ("  hand a record to the writer", _times(handing)),
        ("  save a record, in the background", _times(record)),
        ("  save a setting, in the background", _times(setting)),
        ("  most memory", f"{peak / 1e6:.1f} MB"),
    ]
    return Trial(rows, len(store.take_notices()))


def _times(seconds: list[float]) -> str:
    return f"median {percentile(seconds, 50) * 1e3:.2f} ms, longest {max(seconds) * 1e3:.2f} ms"
