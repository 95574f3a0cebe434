"""Measure the synthesiser's speed, and how long the music can hold up a frame.

Needs a display. With pygame the sound goes to SDL's dummy device; without it, to the speakers.
"""

import os
import struct
import subprocess
import sys
import tempfile
import time
import tkinter as tk
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from random import Random

from common.audio.formats import midi
from common.audio.player import POLL_MS, MusicPlayer
from common.audio.playlist import BUILT_IN, Track, title

from .. import PROJECT

_FRAME_MS = 16
_STAGE_MS = 4000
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
    print(f"  {title(source)!s:16} {length:4.0f} s in {taken:5.2f} s {length / taken:6.0f}×")


def _print_delay(root: tk.Tk, player: MusicPlayer, stage: str, action: Callable[[], None]) -> None:
    """Run frames and polls as a game does, with `action` in the first frame."""
    worst = 0.0
    timers = {}

    def frame(due: float, action: Callable[[], None] = lambda: None) -> None:
        nonlocal worst
        action()
        root.update_idletasks()
        now = time.perf_counter()
        worst = max(worst, now - due)
        timers["frame"] = root.after(_FRAME_MS, frame, now + _FRAME_MS / 1000)

    def poll() -> None:
        if player.playing:
            player.poll()
        timers["poll"] = root.after(POLL_MS, poll)

    frame(time.perf_counter(), action)
    poll()
    root.after(_STAGE_MS, root.quit)
    root.mainloop()
    for timer in timers.values():
        root.after_cancel(timer)
    print(f"  {stage:34} {worst * 1000:5.1f} ms  {player.trouble or ''}".rstrip())


def main() -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as name:
        au, dense = Path(name, "five-minute.au"), Path(name, "dense.mid")
        au.write_bytes(_long_au())
        dense.write_bytes(_dense_midi())
        tracks = [Track(str(au), None), Track(str(dense), None), *BUILT_IN]
        print("Reading and rendering, against real time")
        for track in tracks:
            _print_speed(track.source)

        root = tk.Tk()
        player = MusicPlayer(tracks, Path(name), 50)

        def press_next_often() -> None:
            for press in range(20):
                root.after(press * 100, player.next)

        pygame = "with" if find_spec("pygame") else "without"
        print(f"Longest delay to a {_FRAME_MS} ms frame timer, {pygame} pygame")
        _print_delay(root, player, "No music", lambda: None)
        _print_delay(root, player, "Play: a five-minute AU", player.play)
        _print_delay(root, player, "Next: a dense MIDI", player.next)
        _print_delay(root, player, "Next: a built-in tune", player.next)
        _print_delay(root, player, "Next, twenty times in two seconds", press_next_often)
        _print_delay(root, player, "Stop", player.stop)
        root.destroy()


if __name__ == "__main__":
    main()
