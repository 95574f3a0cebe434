"""The notation of the built-in tunes, which are the text files in `tunes`.

    beats 2                 quarter notes to the bar
    part melody 21 100      a name, a General MIDI program or `drums`, and a velocity
    [verse]                 a section: its parts sound together, and must be of one length
    melody  E5:4 B4:8 C5 | A4+C5:4. -:8 |
    play 120 verse verse    a tempo, and the sections to play at it

A note is a pitch, a drum's name, `-` for a rest, or several joined by `+`. After the colon comes
its value, 4 for a quarter and 4. for a dotted one, which holds until another is given. A bar line
ends every bar, and a part may go on in further lines. A line that begins with `#` is a comment.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from . import limits, midi

_BEAT = 96  # ticks
_HELD = 0.9  # of a note's value, so that repeated notes are heard apart
_ACCENT = 10  # more velocity on the first beat of a bar
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_DRUMS = {"kick": 36, "snare": 38, "hat": 42, "crash": 49, "jingle": 54, "block": 76}


class _Part(NamedTuple):
    channel: int
    velocity: int


def built_in(source: str) -> midi.Midi:
    """The tune that a playlist calls `builtin:N`. Raises Refusal or OSError."""
    path = Path(__file__).parents[1] / "tunes" / f"{source.partition(':')[2]}.txt"
    try:
        tune = compile_tune(path.read_text(encoding="utf-8"))
    except (ValueError, LookupError, ArithmeticError):
        raise limits.damaged() from None
    if not any(event[0] & 0xF0 == midi.NOTE_ON for _, event in tune.events):
        raise limits.no_sound()
    return tune


def compile_tune(text: str) -> midi.Midi:
    """Raises ValueError for a bar or a part of the wrong length, or an unknown note."""
    parts: dict[str, _Part] = {}
    sections: dict[str, dict[str, list[str]]] = {}
    events: list[midi.Event] = []
    section: dict[str, list[str]] = {}  # notes above the first heading belong to none
    bar_ticks, tick = 4 * _BEAT, 0
    for line in text.splitlines():
        match line.split():
            case ["beats", beats]:
                bar_ticks = int(beats) * _BEAT
            case ["part", name, "drums", velocity]:
                parts[name] = _Part(midi.DRUM_CHANNEL, int(velocity))
            case ["part", name, program, velocity]:
                events.append((0, bytes((midi.PROGRAM | len(parts), int(program)))))
                parts[name] = _Part(len(parts), int(velocity))
            case [heading] if heading.startswith("["):
                section = sections[heading.strip("[]")] = {}
            case ["play", tempo, *names]:
                events.append((tick, midi.tempo(int(tempo))))
                for name in names:
                    lengths = {len(bars) for bars in sections[name].values()}
                    if len(lengths) > 1:
                        raise ValueError(f"The parts of [{name}] differ in length")
                    for part, bars in sections[name].items():
                        events += _events(bars, parts[part], tick, bar_ticks)
                    tick += lengths.pop() * bar_ticks
            case [name, *notes] if not name.startswith("#"):
                section.setdefault(name, []).extend(" ".join(notes).rstrip("|").split("|"))
    return midi.merge(_BEAT, events, tick + _BEAT)


def _events(bars: list[str], part: _Part, tick: int, bar_ticks: int) -> Iterator[midi.Event]:
    ticks = _BEAT
    for bar in bars:
        start = tick
        for note in bar.split():
            names, _, value = note.partition(":")
            if value:
                ticks = 4 * _BEAT // int(value.rstrip(".")) * (3 if "." in value else 2) // 2
            velocity = part.velocity + _ACCENT * (tick == start)
            for key in [] if names == "-" else map(midi_key, names.split("+")):
                yield tick, bytes((midi.NOTE_ON | part.channel, key, velocity))
                yield tick + int(ticks * _HELD), bytes((midi.NOTE_OFF | part.channel, key, 0))
            tick += ticks
        if tick - start != bar_ticks:
            raise ValueError(f"This bar is of the wrong length: {bar}")


def midi_key(name: str) -> int:
    """MIDI's number for a drum, or for a note such as "C4", which is middle C."""
    if name in _DRUMS:
        return _DRUMS[name]
    match = re.fullmatch(r"([A-G])([#b]?)([0-8])", name)
    if not match:
        raise ValueError(f"Unknown note: {name}")
    return 12 * (int(match[3]) + 1) + _SEMITONES[match[1]] + {"#": 1, "b": -1, "": 0}[match[2]]
