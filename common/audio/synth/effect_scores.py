"""The sound effects, written as notes for the synthesiser.

All are in C major, so that any two agree when they overlap. What a player hears all the time is
one dry, quiet voice; bells are for a gain, and brass for a triumph.
"""

from collections.abc import Callable
from typing import NamedTuple

from ..effect import Effect
from ..formats.notation import midi_key
from .notes import Curve, Note
from .voices import CHIP, PIP

# General MIDI's numbers for the instruments, and its keys for the drums.
_BELL, _BASS, _BRASS = 9, 32, 56
_KICK, _SNARE, _LOW_TOM, _CYMBAL, _SHAKER, _WOOD_BLOCK = 36, 38, 41, 49, 70, 76

_PENTATONIC = (0, 2, 4, 7, 9)
_SLIDE_STEPS = 16
_HIGHEST_BEARING = 12
_LONGEST_RUN = 8


class Score(NamedTuple):
    """The notes of one effect, and its peak as a share of full scale at full volume."""

    peak: float
    notes: list[Note]


def score_of(effect: Effect, step: int) -> Score:
    """The notes of an effect. A `step` that is out of range is clamped."""
    if effect is Effect.BEARING:
        return _bearing(min(max(step, 0), _HIGHEST_BEARING))
    place = min(max(step, 1), _LONGEST_RUN) - 1
    if effect is Effect.CATCH:
        return _catch(place)
    if effect is Effect.BURN:
        return _burn(place)
    return _FIXED[effect]()


def _bearing(foxes: int) -> Score:
    """A direction finder's pip, a note of the scale higher for each fox.

    High notes sound louder, so each is a little quieter than the one below.
    """
    return Score(0.22 * 0.92**foxes, _tone(PIP, _scale("C4", foxes), 0, 0.07))


def _catch(place: int) -> Score:
    """A spring, and a bell at the top of it."""
    key = _scale("C4", place + 3)
    spring = _tone(CHIP, key - 12, 0, 0.08, 0.7, slide=12)
    return Score(0.28, spring + _tone(_BELL, key, 0.08, 0.06) + _tone(_BELL, key + 12, 0.14, 0.1))


def _burn(place: int) -> Score:
    """A hiss under three quick notes."""
    notes = _drum(_SHAKER, 0, 0.8)
    for n in range(3):
        notes += _tone(CHIP, _scale("C5", place + n), 0.045 * n, 0.04)
    return Score(0.18, notes)


def _win() -> Score:
    """A short jingle. It begins with a rest, in which the last catch is heard."""
    tune = _line(CHIP, "G4 C5 E5 G5:2 E5 G5+C6:4", 0.09, 0.3)
    return Score(0.36, tune + _line(_BASS, "C3:3 G3:3 C3:4", 0.09, 0.3, 0.7))


def _record() -> Score:
    """The jingle of a win, on brass and with a longer ending."""
    beat, start = 0.09, 0.3
    tune = _line(_BRASS, "G4 C5 E5 G5:2 E5 F5+A5:3 G5+B5:3 E5+G5+C6:7", beat, start)
    bass = _line(_BASS, "C3:3 E3:3 F3:3 G3:3 C3:7", beat, start, 0.6)
    return Score(0.42, tune + bass + _line(_BELL, "-:12 C6 E6 G6 C7:4", beat, start, 0.6))


def _level_cleared() -> Score:
    """Two rising chords and a third that is held, after a rest for the last burn."""
    tune = _line(CHIP, "C5 E5 G5 D5 F5 A5 E5+G5+C6:5", 0.075, 0.15)
    return Score(0.36, tune + _line(_BASS, "C3:3 F3:3 C3:5", 0.075, 0.15, 0.7))


def _loss() -> Score:
    sigh = _tone(CHIP, midi_key("C4"), 0.66, 0.5, slide=-3)
    return Score(
        0.3, _line(CHIP, "G4 F4 D4", 0.22) + sigh + _line(_BASS, "E3 D3 B2 A2:3", 0.22, gain=0.8)
    )


def _fanfare() -> Score:
    """Three trumpets call twice and climb to a held chord, over a bass, drums and bells."""
    beat = 0.115
    calls = "G4 G4 G4 E4+G4+C5:3 C5 C5 C5 G4+C5+E5:3 C5 E5 G5"
    climb = "C5+F5+A5:3 A5 G5 A5 D5+G5+B5:3 B5 A5 B5 E5+G5+C6:10"
    notes = _line(_BRASS, f"{calls} {climb}", beat)
    notes += _line(_BASS, "-:3 C3:6 C3:3 E3:3 F3:6 G3:3 G2:3 C3:10", beat, gain=0.55)
    notes += _line(_BELL, "-:28 C6 E6 G6 C7 G6 E6 G6 C7:3", beat, gain=0.45)
    for at in (3, 9, 15, 21, 27):
        notes += _drum(_LOW_TOM, at * beat, 0.5)
    for stroke in range(6):
        notes += _drum(_SNARE, (24 + stroke / 2) * beat, 0.2 + 0.06 * stroke)
    return Score(0.55, notes + _drum(_CYMBAL, 27 * beat, 0.7))


_FIXED: dict[Effect, Callable[[], Score]] = {
    Effect.MARK: lambda: Score(0.2, _drum(_WOOD_BLOCK, 0)),
    Effect.REFUSED: lambda: Score(0.16, _line(CHIP, "F3 D3", 0.08)),
    Effect.WIN: _win,
    Effect.RECORD: _record,
    Effect.STEP: lambda: Score(0.1, _tone(CHIP, midi_key("G4"), 0, 0.02)),
    Effect.TURN: lambda: Score(0.08, _tone(CHIP, midi_key("C5"), 0, 0.045, slide=7)),
    Effect.LANDING: lambda: Score(
        0.25, _tone(_BASS, midi_key("G3"), 0, 0.04, slide=-7) + _drum(_KICK, 0, 0.3)
    ),
    Effect.TARGET_BURNT: lambda: Score(0.18, _line(_BELL, "C6 G6:2", 0.06, 0.03)),
    Effect.NEARLY_FULL: lambda: Score(0.16, _line(CHIP, "B4 F4 B4 F4", 0.11)),
    Effect.ATTACK_SENT: lambda: Score(0.16, _tone(CHIP, midi_key("C4"), 0, 0.22, slide=24)),
    Effect.ATTACK_RECEIVED: lambda: Score(
        0.24, _tone(CHIP, midi_key("G5"), 0, 0.22, 0.7, slide=-24) + _drum(_LOW_TOM, 0.22)
    ),
    Effect.LEVEL_CLEARED: _level_cleared,
    Effect.LOSS: _loss,
    Effect.ABSOLUTE_VICTORY: _fanfare,
}


def _line(program: int, text: str, beat: float, start: float = 0, gain: float = 1) -> list[Note]:
    """Notes in turn: "C5" lasts a beat, "C5+E5:3" is a chord of three beats, and "-" a rest."""
    notes = []
    for word in text.split():
        chord, _, beats = word.partition(":")
        seconds = beat * int(beats or 1)
        names = [] if chord == "-" else chord.split("+")
        for name in names:
            # The gap keeps repeated notes apart, and a chord is no louder than one note.
            notes += _tone(
                program, midi_key(name), start, seconds - beat / 4, gain / len(names) ** 0.5
            )
        start += seconds
    return notes


def _tone(
    program: int, key: int, start: float, seconds: float, gain: float = 1, slide: int = 0
) -> list[Note]:
    """One note, whose pitch moves by `slide` semitones while it lasts."""
    curve = Curve()
    for n in range(_SLIDE_STEPS + 1):
        curve.add(start + seconds * n / (_SLIDE_STEPS + 1), slide * n / _SLIDE_STEPS, 1)
    return [Note(start, start + seconds, key, gain / 2, program, curve)]


def _drum(key: int, start: float, gain: float = 1) -> list[Note]:
    curve = Curve()
    curve.add(start, 0, 1)
    return [Note(start, start, key, gain / 2, None, curve)]


def _scale(root: str, degree: int) -> int:
    """The key so many notes up the pentatonic scale."""
    octave, place = divmod(degree, len(_PENTATONIC))
    return midi_key(root) + 12 * octave + _PENTATONIC[place]
