"""Telling what a file is from its bytes, whatever it is called."""

import os
import re
from pathlib import Path
from typing import IO, NamedTuple

from ...locale.message import Message, Refusal, cause_of
from ...storage.files.folder import find_path
from ...storage.files.regular_file import open_regular_file
from ..playlist import is_built_in
from . import au, limits, midi, mp3, pcm, wav

_QUICK_MIDI_BYTES = 2**15  # A file of this size is read in a moment.

# The types that are not played, by their first bytes.
_OTHER_TYPES = {
    "Ogg": rb"OggS",
    "FLAC": rb"fLaC",
    "M4A/MP4": rb"....ftyp(M4|mp4|iso|dash|3g)",
    "AAC": rb"\xff[\xf0\xf1\xf8\xf9]|ADIF",
    "WMA": rb"\x30\x26\xb2\x75\x8e\x66\xcf\x11",
    "AIFF": rb"FORM....AIF[FC]",
    "CAF": rb"caff\0\x01",
    "WebM/Matroska": rb"\x1a\x45\xdf\xa3",
    "APE": rb"MAC .[\x0e\x0f]",
    "WavPack": rb"wvpk",
    "AMR": rb"#!AMR",
    "Wave64": rb"riff\x2e\x91\xcf\x11",
}
_PLAYLIST = rb"(\xef\xbb\xbf)?\s*(#EXTM3U|\[playlist]|<\?wpl|<asx)"
_PLAYLIST_SUFFIXES = (".m3u", ".m3u8", ".xspf")
_IS_A_PLAYLIST = Message("it is a playlist, such as M3U; choose the music files themselves")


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
    not_sound = Message("it is not MP3, WAV, AU or MIDI")
    with open_regular_file(path, not_sound) as file:
        size = os.fstat(file.fileno()).st_size
        header = _read_header(file, size)
    if header is None:
        # An M3U file may be bare lines of paths, which only its name gives away.
        raise Refusal(_IS_A_PLAYLIST if path.suffix.lower() in _PLAYLIST_SUFFIXES else not_sound)
    if isinstance(header, MidiInside):
        limits.check_convertible(size)
    return header


def _read_header(file: IO[bytes], size: int) -> Header | None:
    first = file.read(12)
    riff_type = first[8:] if first.startswith(wav.MAGIC) else None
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
    if riff_type:
        return None
    if frames := mp3.read_header(file, size):
        return frames
    file.seek(mp3.after_tags(file, size))
    _refuse_other_types(file.read(24))
    return None


def _refuse_other_types(first: bytes) -> None:
    if re.match(_PLAYLIST, first, re.IGNORECASE):
        raise Refusal(_IS_A_PLAYLIST)
    for name, pattern in _OTHER_TYPES.items():
        if re.match(pattern, first, re.DOTALL):
            raise Refusal(Message("{type} is not supported; convert it to MP3 or WAV", type=name))


def read_midi(path: Path, inside: MidiInside) -> midi.Midi:
    with path.open("rb") as file:
        file.seek(inside.start)
        return midi.read(file.read(inside.size))
