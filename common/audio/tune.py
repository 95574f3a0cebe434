"""Telling what a file is from its bytes, and the versions in which a back end can be given it."""

import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from ..locale.message import Message, Refusal, cause_of
from ..storage.folder import find_path
from . import au, limits, midi, mp3, notation, pcm, synth, wav
from .backend import Kind
from .playlist import BUILT_IN, Track

_QUICK_MIDI_BYTES = 2**15  # so much is read in a moment
_SPARE_SECONDS = 1  # converted beyond a track's duration, so that the duration ends it


class Version(NamedTuple):
    """One form of a tune."""

    kind: Kind
    seconds: float
    content: Path | Callable[[], Iterator[bytes]]  # a file, or what makes one block by block
    last_resort: bool = False  # to be tried when no back end plays any other version


class _MidiInside(NamedTuple):
    start: int
    size: int


_Header = pcm.Samples | wav.Wav | mp3.Mp3 | _MidiInside


def check_tune(source: str, folder: Path) -> None:
    """Raise Refusal for what the headers show to be unplayable. Quick enough for a dialog."""
    if not source or Track(source, None) in BUILT_IN:
        return
    try:
        path = find_path(source, folder)
        header = _identify(path)
        if isinstance(header, _MidiInside) and header.size <= _QUICK_MIDI_BYTES:
            _read_midi(path, header)
    except OSError as error:
        raise Refusal(cause_of(error)) from error


def versions_of(track: Track, folder: Path) -> list[Version]:
    """The forms of a track's tune, the best first. Raises Refusal or OSError."""
    wanted = track.seconds + _SPARE_SECONDS if track.seconds else limits.MAX_SECONDS
    if Track(track.source, None) in BUILT_IN:
        return _midi_versions(notation.built_in(track.source), wanted)
    path = find_path(track.source, folder).absolute()
    header = _identify(path)
    if isinstance(header, _MidiInside):
        return _midi_versions(_read_midi(path, header), wanted)
    if isinstance(header, mp3.Mp3):
        return _mp3_versions(path, header)
    if isinstance(header, wav.Wav):
        return _wav_versions(path, header, wanted)
    return [_converted(path, header, wanted)]


def _identify(path: Path) -> _Header:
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
    if isinstance(header, _MidiInside):
        limits.check_convertible(status.st_size)
    return header


def _read_header(file: IO[bytes], size: int) -> _Header | None:
    first = file.read(12)
    riff_type = first[8:] if first.startswith(b"RIFF") else None
    if first.startswith(au.MAGIC):
        return au.read_header(file, size)
    if first.startswith(midi.MAGIC):
        return _MidiInside(0, size)
    if riff_type == b"RMID":
        inside = wav.find_chunk(file, b"data")
        return _MidiInside(file.tell(), min(inside, size))
    if riff_type == b"WAVE":
        header = wav.read_header(file, size)
        return header if isinstance(header, wav.Wav) else mp3.read_header(file, size, header.start)
    return None if riff_type else mp3.read_header(file, size)


def _read_midi(path: Path, inside: _MidiInside) -> midi.Midi:
    with path.open("rb") as file:
        file.seek(inside.start)
        return midi.read(file.read(inside.size))


def _midi_versions(tune: midi.Midi, wanted: float) -> list[Version]:
    seconds = tune.seconds()
    part = min(seconds, wanted)
    return [
        Version(Kind.MIDI, seconds, lambda: iter([midi.write(tune)])),
        Version(Kind.PCM, part, lambda: synth.to_wav(tune, part), last_resort=True),
    ]


def _mp3_versions(path: Path, header: mp3.Mp3) -> list[Version]:
    def bare() -> Iterator[bytes]:
        with path.open("rb") as file:
            yield from mp3.without_tags(file, header, end)

    with path.open("rb") as file:
        wrapped = file.read(4) == b"RIFF"
        seconds, end = mp3.measure(file, header)
    versions = [] if wrapped else [Version(Kind.MP3, seconds, path)]
    # The copy is for back ends that trip over large tags, or over the file's name.
    if wrapped or end <= limits.MAX_BYTES:
        limits.check_convertible(end)
        versions.append(Version(Kind.MP3, seconds, bare))
    return versions


def _wav_versions(path: Path, header: wav.Wav, wanted: float) -> list[Version]:
    versions = [Version(Kind.PCM if header.plain else Kind.WAV, header.seconds, path)]
    if header.samples:
        with suppress(Refusal):  # the file as it is may yet play
            limits.check_convertible(header.samples.size, header.seconds)
            versions.append(_converted(path, header.samples, wanted))
    return versions if header.exact else versions[::-1]


def _converted(path: Path, samples: pcm.Samples, wanted: float) -> Version:
    def blocks() -> Iterator[bytes]:
        with path.open("rb") as file:
            yield from pcm.to_wav(file, samples, wanted)

    return Version(Kind.PCM, min(samples.seconds, wanted), blocks)
