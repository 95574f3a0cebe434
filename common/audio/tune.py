"""Telling what a file is from its bytes, whatever it is called."""

import stat
from pathlib import Path
from typing import IO, NamedTuple

from ..locale.message import Message, Refusal, cause_of
from ..storage.folder import find_path
from . import au, limits, midi, mp3, pcm, wav
from .playlist import is_built_in

_QUICK_MIDI_BYTES = 2**15  # so much is read in a moment


class MidiInside(NamedTuple):
    """Where a MIDI or an RMI file keeps its tune."""

    start: int
    size: int


Header = pcm.Samples | wav.Wav | mp3.Mp3 | MidiInside


def check_tune(source: str, folder: Path) -> None:
    """Raise Refusal for what the headers show to be unplayable. Quick enough for a dialog."""
    if not source or is_built_in(source):
        return
    try:
        path = find_path(source, folder)
        header = identify(path)
        if isinstance(header, MidiInside) and header.size <= _QUICK_MIDI_BYTES:
            read_midi(path, header)
    except OSError as error:
        raise Refusal(cause_of(error)) from error


def identify(path: Path) -> Header:
    """Reads only the headers. Raises Refusal or OSError."""
    not_sound = Refusal(Message("it is not MP3, WAV, AU or MIDI"))
    try:
        status = path.stat()
    except ValueError:  # no file can have such a name
        raise not_sound from None
    if stat.S_ISDIR(status.st_mode):
        raise Refusal(Message("it is a folder"))
    if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
        raise not_sound
    with path.open("rb") as file:
        header = _read_header(file, status.st_size)
    if header is None:
        raise not_sound
    if isinstance(header, MidiInside):
        limits.check_convertible(status.st_size)
    return header


def _read_header(file: IO[bytes], size: int) -> Header | None:
    first = file.read(12)
    riff_type = first[8:] if first.startswith(b"RIFF") else None
    if first.startswith(au.MAGIC):
        return au.read_header(file, size)
    if first.startswith(midi.MAGIC):
        return MidiInside(0, size)
    if riff_type == b"RMID":
        inside = wav.find_chunk(file, b"data")
        return MidiInside(file.tell(), min(inside, size))
    if riff_type == b"WAVE":
        header = wav.read_header(file, size)
        return header if isinstance(header, wav.Wav) else mp3.read_header(file, size, header.start)
    return None if riff_type else mp3.read_header(file, size)


def read_midi(path: Path, inside: MidiInside) -> midi.Midi:
    with path.open("rb") as file:
        file.seek(inside.start)
        return midi.read(file.read(inside.size))
