"""Reading and writing Standard MIDI Files."""

import struct
from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

from ...locale.message import Message, Refusal
from . import limits

MAGIC = b"MThd"
MAX_EVENTS = 500_000
DRUM_CHANNEL = 9

NOTE_OFF, NOTE_ON, CONTROL, PROGRAM, BEND = 0x80, 0x90, 0xB0, 0xC0, 0xE0
_SYSEX, _ESCAPE, _META = 0xF0, 0xF7, 0xFF
_VOLUME, _DEFAULT_VOLUME = 7, 100  # the controller, and its value at the start
_TEMPO = b"\xff\x51\x03"
PORT = b"\xff\x21\x01"
_DEVICE = b"\xff\x09"  # a port by its name
_END = b"\xff\x2f\x00"
_SYSTEM_DATA_BYTES = {0xF1: 1, 0xF2: 2, 0xF3: 1}
_MAX_NUMBER = 2**28 - 1

# The tick at which it happens, and its bytes as a file has them, the status byte always first.
Event = tuple[int, bytes]
# The same, and the event that chose its port. Each port has sixteen channels of its own.
_Routed = tuple[int, bytes, bytes]


class Midi(NamedTuple):
    """A tune with all of its tracks merged into one."""

    division: int  # ticks to the beat, or a film's frame rate and ticks to the frame
    events: list[Event]

    def timed(self) -> Iterator[tuple[float, bytes]]:
        """Each event with its time in seconds."""
        by_film = self.division >= 0x8000
        if by_film:
            frames = 256 - (self.division >> 8)
            tick_seconds = 1 / ((29.97 if frames == 29 else frames) * (self.division & 0xFF))
        else:
            tick_seconds = 0.5 / self.division
        seconds, last_tick = 0.0, 0
        for tick, event in self.events:
            seconds += (tick - last_tick) * tick_seconds
            last_tick = tick
            if event[0] == _META and event.startswith(_TEMPO) and not by_film:
                tick_seconds = int.from_bytes(event[3:], "big") / 1e6 / self.division
            yield seconds, event

    def needs_ports(self) -> bool:
        """Whether it has more parts than the sixteen channels of a system's instruments."""
        return any(event.startswith(PORT) for _, event in self.events)

    def seconds(self) -> float:
        return max((seconds for seconds, _ in self.timed()), default=0.0)


def tempo(beats_a_minute: float) -> bytes:
    """The event that sets it."""
    return _TEMPO + round(60e6 / beats_a_minute).to_bytes(3, "big")


def with_gain(tune: Midi, gain: float) -> Midi:
    """The tune with each channel's volume scaled. Loudness goes as the square of that volume."""
    volumes = [_DEFAULT_VOLUME] * 16
    scaled: set[int] = set()  # the channels whose volume is known to be set
    events = []
    for tick, event in tune.events:
        kind, channel = event[0] & 0xF0, event[0] & 0x0F
        if kind == CONTROL and event[1] == _VOLUME:
            volumes[channel] = event[2]
            scaled.discard(channel)
        else:
            events.append((tick, event))
        if event[0] == _SYSEX:  # which may reset the instruments
            scaled.clear()
        elif kind in (CONTROL, NOTE_ON) and channel not in scaled:
            scaled.add(channel)
            volume = bytes([CONTROL | channel, _VOLUME, round(volumes[channel] * gain**0.5)])
            events.insert(len(events) - (kind == NOTE_ON), (tick, volume))
    return Midi(tune.division, events)


def after(tune: Midi, seconds: float) -> Midi:
    """The rest of the tune. It begins with the earlier changes of instrument, tempo and so on."""
    passed = min(sum(time < seconds for time, _ in tune.timed()), len(tune.events) - 1)
    start = tune.events[passed][0] if passed else 0
    setup = [(0, e) for _, e in tune.events[:passed] if e[0] & 0xF0 not in (NOTE_ON, NOTE_OFF)]
    return Midi(tune.division, setup + [(tick - start, e) for tick, e in tune.events[passed:]])


def merge(division: int, events: Iterable[Event], end: int) -> Midi:
    """A tune that lasts until the tick `end`. The events of one tick keep their order."""
    return Midi(division, [*sorted(events, key=itemgetter(0)), (end, _END)])


def read(data: bytes) -> Midi:
    """Raises Refusal unless the file holds a tune that can be played."""
    if len(data) < 14:
        raise limits.cut_short()
    magic, header_size, form, count, division = struct.unpack_from(">4sIHHH", data)
    if magic != MAGIC or header_size < 6 or division == 0 or division & 0x80FF == 0x8000:
        raise limits.damaged()
    routed: list[_Routed] = []
    end = seen = 0
    for track in _tracks(data, 8 + header_size, count):
        start = end if form == 2 else 0  # in format 2 the tracks follow one another
        port = PORT + b"\0"
        for tick, event in _events(track, start):
            end = max(end, tick)
            if event.startswith((PORT, _DEVICE)):
                port = event
            elif event:
                routed.append((tick, event, port))
            seen += 1
            if seen > MAX_EVENTS:
                raise Refusal(Message("it has too many notes"))
    tune = merge(division, _join_ports(routed), end)
    seconds = tune.seconds()
    if not seconds:
        raise limits.no_sound()
    limits.check_convertible(seconds=seconds)
    return tune


def write(tune: Midi) -> bytes:
    """A file of format 0, in the plainest form, which the strictest sequencer takes."""
    track = bytearray()
    last_tick = 0
    for tick, event in tune.events:
        track += _number_bytes(min(tick - last_tick, _MAX_NUMBER)) + event
        last_tick = tick
    header = struct.pack(">4sIHHH4sI", MAGIC, 6, 0, 1, tune.division, b"MTrk", len(track))
    return header + track


def _join_ports(routed: list[_Routed]) -> Iterable[Event]:
    """Move parts that share a channel's number to spare channels, if there are enough."""
    parts = dict.fromkeys((port, e[0] & 0x0F) for _, e, port in routed if e[0] & 0xF0 == NOTE_ON)
    if len({port for port, _ in parts}) < 2:
        return [(tick, event) for tick, event, _ in routed]
    spare = [channel for channel in range(16) if channel != DRUM_CHANNEL]
    melodic = [part for part in parts if part[1] != DRUM_CHANNEL]
    if len(melodic) > len(spare):
        return _with_port_changes(routed)
    channels = dict.fromkeys(parts, DRUM_CHANNEL) | dict(zip(melodic, spare, strict=False))
    events = []
    for tick, event, port in routed:
        if event[0] >= _SYSEX:
            events.append((tick, event))
        elif (channel := channels.get((port, event[0] & 0x0F))) is not None:
            events.append((tick, bytes([event[0] & 0xF0 | channel]) + event[1:]))
    return events


def _with_port_changes(routed: list[_Routed]) -> Iterator[Event]:
    """The events in the order of time, with a PORT event wherever the port changes."""
    numbers: dict[bytes, int] = {}
    current = None
    for tick, event, port in sorted(routed, key=itemgetter(0)):
        if port != current:
            current = port
            yield tick, PORT + bytes([numbers.setdefault(port, len(numbers)) % 128])
        yield tick, event


def _tracks(data: bytes, position: int, count: int) -> Iterator[bytes]:
    """Chunks of other kinds are passed over, and so is anything after the last track."""
    found = 0
    for _ in range(0x10000):
        if found >= count or position + 8 > len(data):
            break
        name, size = struct.unpack_from(">4sI", data, position)
        start, position = position + 8, position + 8 + size
        if name == b"MTrk":
            limits.check_whole(len(data), position)
            found += 1
            yield data[start:position]
    # If the file ends right after a track, only the count is wrong.
    if not found or position != len(data):
        limits.check_whole(found, count)


def _events(track: bytes, tick: int) -> Iterator[Event]:
    """An event that has no bearing on the sound comes with no bytes."""
    position = running = 0
    try:
        while position < len(track):
            delay, position = _number(track, position)
            tick += delay
            status = track[position]
            if status >= 0x80:
                position += 1
            elif not (status := running):
                raise limits.damaged()
            start = position
            if status < _SYSEX:
                # By the standard a meta event or a SysEx ends a running status. Files disagree.
                running = status
                position += 1 if PROGRAM <= status < BEND else 2
                wanted = track[start:position].isascii()
            elif status in (_META, _SYSEX, _ESCAPE):
                size, position = _number(track, position + (status == _META))
                position += size
                wanted = status != _META or track.startswith((_TEMPO, PORT, _DEVICE), start - 1)
            else:
                position += _SYSTEM_DATA_BYTES.get(status, 0)
                wanted = False
            if position > len(track):
                return
            yield tick, bytes((status,)) + track[start:position] if wanted else b""
            if status == _META and track[start] == _END[1]:
                return
    except IndexError:
        return  # the last event is incomplete


def _number(track: bytes, start: int) -> tuple[int, int]:
    """The number written seven bits to a byte at `start`, and the position after it."""
    value = 0
    for position in range(start, start + 4):
        value = value << 7 | track[position] & 0x7F
        if track[position] < 0x80:
            return value, position + 1
    raise limits.damaged()


def _number_bytes(value: int) -> bytes:
    result = [value & 0x7F]
    while value := value >> 7:
        result.append(value & 0x7F | 0x80)
    return bytes(reversed(result))
