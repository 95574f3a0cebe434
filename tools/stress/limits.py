"""Give the readers files past each limit and just within it, and measure the time and the memory.

Each file gets a process of its own, with a cap on its time and, on Linux, on its memory.
"""

import io
import math
import os
import struct
import subprocess
import sys
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from common.audio.formats import limits, midi, notation
from common.audio.playlist import Track
from common.audio.process.renditions import versions_of
from common.lines import snapshot
from common.lines.replay.dialog import read_replay
from common.lines.replay.file_format import MAX_STEPS, pack_file, unpack_file, write_steps
from common.lines.replay.playback import Replay
from common.lines.replay.recorder import Recorder
from common.lines.rules import Action, Game
from common.lines.screen.layout import SCREEN
from common.locale.message import Refusal
from common.storage.store import Store
from common.ui.pictures.load import read_picture
from common.ui.pictures.png import SIGNATURE
from common.ui.theme.translucency import png_chunk

from .. import PROJECT
from .files import Trial

_ACCEPTED = "accepted"
_REFUSAL_CAPS = 100, 30  # megabytes and seconds
_ACCEPTANCE_CAPS = 1500, 120
_HUGE_SIDE, _LARGEST_SIDE = 16_000, 8000
_AU_RATE = 22050


class Case(NamedTuple):
    name: str  # of the file
    make: Callable[[], bytes]
    answer: str  # a part of the right one
    size: int = 0  # to pad the file to
    needs_pillow: bool = False


class Outcome(NamedTuple):
    answer: str
    seconds: float
    megabytes: float


def past_the_limits() -> Iterator[Case]:
    side, too_long = _HUGE_SIDE, "longer than 30 minutes"
    too_large = f"{side}×{side} is over 64 megapixels"
    yield Case("records.dat", bytes, "larger than 16 MB", 200 << 20)
    yield Case("settings.ini", bytes, "larger than 1 MB", 200 << 20)
    yield Case("large.au", _au, "larger than 200 MB", limits.MAX_BYTES + 1)
    yield Case("large.mid", lambda: _midi(1), "larger than 200 MB", limits.MAX_BYTES + 1)
    yield Case("long.au", _au, too_long, 31 * 60 * 4 * _AU_RATE)
    yield Case("long.mid", lambda: _midi(40), too_long)
    yield Case("large.replay", partial(turns, 1), "larger than 4 MB", 200 << 20)
    yield Case("steps.replay", partial(turns, MAX_STEPS + 1), "too long to open")
    yield Case("swelling.replay", _swelling, "too long to open")
    yield Case("huge.png", lambda: _png(side), too_large)
    gif = b"GIF89a" + struct.pack("<HH3xc4xHHx", side, side, b",", side, side)
    yield Case("huge.gif", lambda: gif, too_large)
    for name in ("huge.jpeg", "huge.bmp", "lossy.webp", "lossless.webp", "extended.webp"):
        yield Case(name, partial(_overstated, name), too_large, needs_pillow=True)


def within_the_limits() -> Iterator[Case]:
    """Tunes of ten times the usual three minutes, the longest replay and the largest pictures."""
    yield Case("30 minutes.au", _au, _ACCEPTED, limits.MAX_SECONDS * 4 * _AU_RATE)
    yield Case("30 minutes.mid", lambda: _midi(30), _ACCEPTED)
    yield Case("steps.replay", partial(turns, MAX_STEPS), _ACCEPTED)
    yield Case("64 MP.png", lambda: _png(_LARGEST_SIDE), _ACCEPTED)
    for name in ("64 MP.gif", "64 MP.jpeg", "64 MP.bmp", "64 MP.webp"):
        yield Case(name, partial(_photo, name, _LARGEST_SIDE), _ACCEPTED, needs_pillow=True)


def trial(cases: Iterable[Case], folder: Path) -> Trial:
    rows, wrong = [], 0
    for case in cases:
        if case.needs_pillow and not find_spec("PIL"):
            rows.append((case.name, "not tried: it needs Pillow"))
            continue
        answer, seconds, megabytes = attempt(case, folder)
        rows.append((case.name, f"{seconds:.3f} s, {megabytes:.0f} MB: {answer}"))
        wrong += case.answer not in answer
    return Trial(rows, wrong)


def attempt(case: Case, folder: Path) -> Outcome:
    path = folder / case.name
    path.write_bytes(case.make())
    if case.size:
        os.truncate(path, case.size)
    megabytes, seconds = _ACCEPTANCE_CAPS if case.answer == _ACCEPTED else _REFUSAL_CAPS
    code = "import sys; from tools.stress.limits import read; read(*sys.argv[1:])"
    answer, *figures = subprocess.check_output(
        [sys.executable, "-X", "utf8", "-c", code, path, str(megabytes)],
        cwd=PROJECT,
        stdin=subprocess.DEVNULL,
        encoding="utf-8",
        timeout=seconds,
    ).splitlines()
    path.unlink()
    return Outcome(answer, *map(float, figures))


def read(path: str, cap_megabytes: str) -> None:
    """The other process: print the answer, the seconds that it took, and the most megabytes.

    A photo is read by a child of this process, with the same cap. The larger of the two counts.
    """
    megabytes = math.nan
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (int(cap_megabytes) << 20,) * 2)
    begun = time.perf_counter()
    answer = _answer(Path(path))
    seconds = time.perf_counter() - begun
    if sys.platform == "linux":
        own = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
        megabytes = max(own, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss) / 1024
    print(answer, seconds, megabytes, sep="\n")


def _answer(path: Path) -> str:
    try:
        if path.suffix in (".dat", ".ini"):
            return " ".join(map(str, Store(path.parent, [], read_only=True).take_notices()))
        if path.suffix in (".au", ".mid"):
            content = versions_of(Track(path.name, None), path.parent)[-1].content
            assert callable(content), "the last version is the converted one"
            sum(map(len, content()))
        elif path.suffix == ".replay":
            Replay(read_replay(path))
        else:
            read_picture(path, SCREEN)
    except Refusal as refusal:
        return str(refusal.message)
    return _ACCEPTED


def _au() -> bytes:
    """The header of 16-bit stereo that goes on to the end of the file."""
    return struct.pack(">4s5I", b".snd", 24, 0xFFFF_FFFF, 3, _AU_RATE, 2)


def _midi(minutes: int) -> bytes:
    """A built-in tune, as many times over as fit."""
    tune = notation.built_in("builtin:1")
    *events, (ticks, _end) = tune.events
    times = max(int(60 * minutes / tune.seconds()), 1)
    repeated = [(tick + n * ticks, event) for n in range(times) for tick, event in events]
    return midi.write(midi.merge(tune.division, repeated, times * ticks))


def turns(count: int) -> bytes:
    """A sound replay of one pair that is turned so many times."""
    game = Game(seed=1)
    game.act(Action.DOWN)
    start = snapshot.to_bytes(game)
    for _turn in range(count % 4):
        game.act(Action.ROTATE)
    return Recorder(game, start, write_steps(0, Action.ROTATE) * count).to_bytes()


def _swelling() -> bytes:
    """A small replay whose steps would unpack to twice the cap on memory."""
    deflater = zlib.compressobj(1)
    megabytes = (deflater.compress(bytes(1 << 20)) for _megabyte in range(2 * _REFUSAL_CAPS[0]))
    steps = b"".join(megabytes) + deflater.flush()
    return pack_file(unpack_file(turns(1))._replace(deflated_steps=steps))


def _png(side: int) -> bytes:
    """A black square that is all there, in a few kilobytes."""
    header = struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    pixels = zlib.compress(bytes((1 + side // 8) * side))
    chunks = (b"IHDR", header), (b"IDAT", pixels), (b"IEND", b"")
    return SIGNATURE + b"".join(png_chunk(*chunk) for chunk in chunks)


def _photo(name: str, side: int) -> bytes:
    from PIL import Image

    file, kind = io.BytesIO(), name.rpartition(".")[2]
    picture = Image.linear_gradient("L").resize((side, side))
    if kind != "gif":
        picture = picture.convert("RGB")
    exif = b"Exif\0\0II*\0" * name.startswith("extended")
    picture.save(file, kind, lossless=name.startswith("lossless"), exif=exif, method=0)
    return file.getvalue()


def _overstated(name: str) -> bytes:
    """A photo of one pixel, whose header says that it is huge."""
    data, side = bytearray(_photo(name, 1)), _HUGE_SIDE
    if name.endswith(".jpeg"):
        struct.pack_into(">HH", data, data.index(b"\xff\xc0") + 5, side, side)
    elif name.endswith(".bmp"):
        struct.pack_into("<ii", data, 18, side, side)
    elif name.startswith("lossless"):
        struct.pack_into("<I", data, 21, side - 1 | side - 1 << 14)
    else:
        struct.pack_into("<HH", data, data.index(b"\x9d\x01\x2a") + 3, side, side)
        if name.startswith("extended"):
            data[24:30] = 2 * (side - 1).to_bytes(3, "little")
    return bytes(data)
