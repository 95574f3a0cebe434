"""From MIDI events to notes: when each begins and ends, and how it is played."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from math import inf

from ..formats import midi

_DATA, _VOLUME, _EXPRESSION, _PEDAL, _RESET = 6, 7, 11, 64, 121
_PARAMETER_HALVES = (100, 101)
_OTHER_PARAMETERS = (98, 99)
_ALL_NOTES_OFF = (120, 123, 124, 125, 126, 127)
_BEND_RANGE = {100: 0, 101: 0}  # the parameter's number, in its two halves


class Curve:
    """How a channel's pitch bend, in semitones, and its gain change with time."""

    def __init__(self) -> None:
        self._times: list[float] = []
        self._values: list[tuple[float, float]] = []

    def add(self, time: float, bend: float, gain: float) -> None:
        if self._values[-1:] != [(bend, gain)]:
            self._times.append(time)
            self._values.append((bend, gain))

    def at(self, time: float) -> tuple[float, float, float]:
        """The bend, the gain, and the time until which they hold."""
        index = bisect_right(self._times, time)
        return *self._values[index - 1], self._times[index] if index < len(self._times) else inf


@dataclass(slots=True)
class Note:
    """One note of a tune, with all that the synthesiser needs to play it."""

    start: float
    end: float
    key: int
    gain: float
    program: int | None  # a General MIDI instrument, or None for a drum
    curve: Curve


class _Channel:
    def __init__(self, drums: bool) -> None:
        self._program = None if drums else 0
        self._volume = 100
        self._bend_range = 2
        self._down: dict[int, Note] = {}
        self._pedalled: dict[int, Note] = {}
        self._curve = Curve()
        self._reset()
        self._update_curve(0.0)

    def press(self, time: float, key: int, velocity: int) -> Note:
        for notes in (self._down, self._pedalled):
            if key in notes:
                notes.pop(key).end = time
        # General MIDI squares velocities and volumes alike.
        note = Note(time, inf, key, (velocity / 127) ** 2, self._program, self._curve)
        self._down[key] = note
        return note

    def lift(self, time: float, key: int) -> None:
        if note := self._down.pop(key, None):
            if self._pedal:
                self._pedalled[key] = note
            else:
                note.end = time

    def choose(self, program: int) -> None:
        if self._program is not None:
            self._program = program

    def bend(self, time: float, low: int, high: int) -> None:
        self._bend = (high * 128 + low) / 8192 - 1
        self._update_curve(time)

    def control(self, time: float, control: int, value: int) -> None:
        if control == _VOLUME:
            self._volume = value
        elif control == _EXPRESSION:
            self._expression = value
        elif control == _PEDAL:
            self._pedal = value >= 64
        elif control in _PARAMETER_HALVES:
            self._parameter[control] = value
        elif control in _OTHER_PARAMETERS:
            self._parameter.clear()
        elif control == _DATA and self._parameter == _BEND_RANGE:
            self._bend_range = value
        elif control == _RESET:
            self._reset()
        elif control in _ALL_NOTES_OFF:
            for key in list(self._down):
                self.lift(time, key)
        while self._pedalled and not self._pedal:
            self._pedalled.popitem()[1].end = time
        self._update_curve(time)

    def _reset(self) -> None:
        self._expression = 127
        self._bend = 0.0
        self._pedal = False
        self._parameter: dict[int, int] = {}

    def _update_curve(self, time: float) -> None:
        gain = (self._volume * self._expression / 127**2) ** 2
        self._curve.add(time, self._bend * self._bend_range, gain)


def notes_of(tune: midi.Midi, seconds: float) -> list[Note]:
    """The notes of the first `seconds`, in the order in which they begin. All end by then."""
    ports: defaultdict[int, list[_Channel]] = defaultdict(
        lambda: [_Channel(drums=number == midi.DRUM_CHANNEL) for number in range(16)]
    )
    channels = ports[0]
    notes = []
    for time, event in tune.timed():
        if time > seconds:
            break
        action, channel = event[0] & 0xF0, channels[event[0] & 0x0F]
        if action == midi.NOTE_ON and event[2]:
            notes.append(channel.press(time, event[1], event[2]))
        elif action in (midi.NOTE_ON, midi.NOTE_OFF):
            channel.lift(time, event[1])
        elif action == midi.CONTROL:
            channel.control(time, event[1], event[2])
        elif action == midi.BEND:
            channel.bend(time, event[1], event[2])
        elif action == midi.PROGRAM:
            channel.choose(event[1])
        elif event.startswith(midi.PORT):
            channels = ports[event[-1]]
    for note in notes:
        note.end = min(note.end, seconds)
    return notes
