"""The versions of a tune that a back end can be given: as it is, converted or synthesised."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...locale.message import Refusal
from ...storage.files.folder import find_path
from ..backends.base import FileKind
from ..formats import limits, midi, mp3, notation, pcm, wav
from ..formats.identify import MidiInside, identify, read_midi
from ..playlist import Track, is_built_in
from ..synth import render

_SPARE_SECONDS = 1  # converted beyond a track's duration, so that the duration ends it


class Version(NamedTuple):
    """One form of a tune."""

    kind: FileKind
    seconds: float
    content: Path | Callable[[], Iterator[bytes]]  # a file, or what makes one block by block
    last_resort: bool = False  # to be tried when no back end plays any other version


def versions_of(track: Track, folder: Path) -> list[Version]:
    """The forms of a track's tune, the best first. Raises Refusal or OSError."""
    wanted = track.seconds + _SPARE_SECONDS if track.seconds else limits.MAX_SECONDS
    if is_built_in(track.source):
        return _midi_versions(notation.built_in(track.source), wanted)
    path = find_path(track.source, folder).absolute()
    header = identify(path)
    if isinstance(header, MidiInside):
        return _midi_versions(read_midi(path, header), wanted)
    if isinstance(header, mp3.Mp3):
        return _mp3_versions(path, header)
    if isinstance(header, wav.Wav):
        return _wav_versions(path, header, wanted)
    return [_converted(path, header, wanted)]


def _midi_versions(tune: midi.Midi, wanted: float) -> list[Version]:
    seconds = tune.seconds()
    part = min(seconds, wanted)
    synthesised = Version(FileKind.PCM, part, lambda: render.to_wav(tune, part), last_resort=True)
    if tune.needs_ports():
        return [synthesised]
    return [Version(FileKind.MIDI, seconds, lambda: iter([midi.write(tune)])), synthesised]


def _mp3_versions(path: Path, header: mp3.Mp3) -> list[Version]:
    def bare() -> Iterator[bytes]:
        with path.open("rb") as file:
            yield from mp3.without_tags(file, header, end)

    with path.open("rb") as file:
        wrapped = file.read(4) == b"RIFF"
        seconds, end = mp3.measure(file, header)
    versions = [] if wrapped else [Version(FileKind.MP3, seconds, path)]
    # The copy is for back ends that trip over large tags, or over the file's name.
    if wrapped or end <= limits.MAX_BYTES:
        limits.check_convertible(end)
        versions.append(Version(FileKind.MP3, seconds, bare))
    return versions


def _wav_versions(path: Path, header: wav.Wav, wanted: float) -> list[Version]:
    versions = [Version(FileKind.PCM if header.plain else FileKind.WAV, header.seconds, path)]
    if header.samples:
        with suppress(Refusal):  # the file as it is may yet play
            limits.check_convertible(header.samples.size, header.seconds)
            versions.append(_converted(path, header.samples, wanted))
    return versions if header.exact else versions[::-1]


def _converted(path: Path, samples: pcm.Samples, wanted: float) -> Version:
    def blocks() -> Iterator[bytes]:
        with path.open("rb") as file:
            yield from pcm.to_wav(file, samples, wanted)

    return Version(FileKind.PCM, min(samples.seconds, wanted), blocks)
