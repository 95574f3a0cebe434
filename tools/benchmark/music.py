"""The synthesiser's speed, and how long the music can hold up a frame.

Needs a display. With pygame the sound goes to SDL's dummy device; without it, to the speakers.
"""

import os
import struct
import subprocess
import sys
import time
import tkinter as tk
from collections.abc import Callable
from importlib.util import find_spec
from random import Random
from unittest.mock import patch

from common.audio.formats import midi
from common.audio.player import POLL_MS, MusicPlayer
from common.audio.playlist import BUILT_IN, Track, title

from .. import PROJECT
from ..figures import row, table
from .run import FRAME_MS, Run

_TUNE_SECONDS = 300

# A fresh interpreter for each tune, so that nothing is cached from the one before.
_RENDER = """
import sys, time, pathlib
from common.audio.playlist import Track
from common.audio.process.renditions import versions_of
start = time.perf_counter()
version = versions_of(Track(sys.argv[1], None), pathlib.Path())[-1]
size = sum(map(len, version.content()))
print(version.seconds, time.perf_counter() - start)
"""


def _dense_midi() -> bytes:
    """Five minutes with all sixteen channels always sounding: 64 notes a second."""
    random = Random(1)
    beat, end = 96, _TUNE_SECONDS * 192
    events = []
    for channel in range(16):
        events.append((0, bytes((midi.PROGRAM | channel, channel * 7))))
        tick = 0
        while tick < end:
            key, ticks = random.randrange(36, 84), random.choice((beat // 4, beat // 4, beat))
            events.append((tick, bytes((midi.NOTE_ON | channel, key, random.randrange(50, 128)))))
            tick = min(tick + ticks, end)
            events.append((tick, bytes((midi.NOTE_OFF | channel, key, 0))))
    return midi.write(midi.merge(beat, events, end))


def _long_au() -> bytes:
    """Five minutes of quiet 16-bit stereo at 44.1 kHz."""
    second = struct.pack(">88200h", *(at % 200 - 100 for at in range(88200)))
    return struct.pack(">4s5I", b".snd", 24, 0xFFFF_FFFF, 3, 44100, 2) + second * _TUNE_SECONDS


def _print_speed(source: str) -> None:
    command = [sys.executable, "-c", _RENDER, source]
    output = subprocess.check_output(command, cwd=PROJECT)
    length, taken = map(float, output.split())
    row(title(source), f"{length:.0f}", f"{taken:.2f}", f"{length / taken:.0f}×")


def _delay(root: tk.Tk, player: MusicPlayer, action: Callable[[], None], ms: int) -> str:
    """Run frames and polls as a game does, with `action` in the first frame."""
    worst = 0.0
    timers = {}

    def frame(due: float, action: Callable[[], None] = lambda: None) -> None:
        nonlocal worst
        action()
        root.update_idletasks()
        now = time.perf_counter()
        worst = max(worst, now - due)
        timers["frame"] = root.after(FRAME_MS, frame, now + FRAME_MS / 1000)

    def poll() -> None:
        if player.playing:
            player.poll()
        timers["poll"] = root.after(POLL_MS, poll)

    frame(time.perf_counter(), action)
    poll()
    root.after(ms, root.quit)
    root.mainloop()
    for timer in timers.values():
        root.after_cancel(timer)
    return f"{worst * 1000:.1f} {player.trouble or ''}".rstrip()


@patch.dict(os.environ, SDL_AUDIODRIVER="dummy")
def report(run: Run) -> None:
    au, dense = run.scratch / "five-minute.au", run.scratch / "dense.mid"
    au.write_bytes(_long_au())
    dense.write_bytes(_dense_midi())
    tracks = [Track(str(au), None), Track(str(dense), None), *BUILT_IN]
    table("Reading and rendering a tune", "Its length, s", "Time taken, s", "Against real time")
    for track in tracks:
        _print_speed(track.source)

    root = tk.Tk()
    player = MusicPlayer(tracks, run.scratch, 50)

    def press_next_often() -> None:
        for press in range(20):
            root.after(press * 100, player.next)

    pygame = "with" if find_spec("pygame") else "without"
    table(f"Music {pygame} pygame", "Longest delay to a frame, ms")
    for what, action in (
        ("No music", lambda: None),
        ("Play: a five-minute AU", player.play),
        ("Next: a dense MIDI", player.next),
        ("Next: a built-in tune", player.next),
        ("Next, twenty times in two seconds", press_next_often),
        ("Stop", player.stop),
    ):
        row(what, _delay(root, player, action, run.count(4000, 2100)))
    root.destroy()
