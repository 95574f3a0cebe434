"""An unfinished game as bytes, exact to the microsecond."""

from typing import NamedTuple

from ..dice import GAME_NUMBERS
from ..storage.packing import Reader, pack, require
from .levels import LEVELS, SPEEDS
from .pair import Pair
from .rules import Game, Phase, Wave, wave_points
from .well import HEIGHT, WIDTH, Chip, Well

_HEAD = "IBBBBIIBI"
_CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
# No game comes near this many points or moves, and adding to it cannot overflow the layout.
_MAX_COUNT = 10**9


def pack_pace(speed_growth: bool, speed: int) -> int:
    """Both in one byte. At Normal speed it is the 0 or 1 that releases 1.0 and 1.1 wrote."""
    return SPEEDS.index(speed) << 1 | speed_growth


def unpack_pace(byte: int) -> tuple[bool, int]:
    """Raises ValueError."""
    require(byte >> 1 < len(SPEEDS))
    return bool(byte & 1), SPEEDS[byte >> 1]


def to_bytes(game: Game) -> bytes:
    pace = pack_pace(game.speed_growth, game.speed)
    setup = game.seed, game.first_level, game.level, game.min_run, pace
    data = pack(_HEAD, *setup, game.score, game.moves, game.phase.value, game.spent_us)
    data += _pack_well(game.well)
    if pair := game.pair:
        data += pack("ccBB?", *(str(chip).encode() for chip in pair[:2]), *pair[2:])
    elif game.wave:
        data += _pack_well(Well(game.wave.chips))
    elif game.falls:
        data += bytes(game.falls.get(cell, 0) for cell in _CELLS)
    return data


def from_bytes(data: bytes) -> Game:
    """Raises ValueError unless all of it is a game that can go on."""
    reader = Reader(data)
    seed, first_level, level, min_run, pace, score, moves, phase, spent_us = reader.take(_HEAD)
    require(seed in GAME_NUMBERS and level in LEVELS and first_level <= level)
    require(max(score, moves) < _MAX_COUNT)
    game = Game(first_level, min_run, seed, _read_well(reader), *unpack_pace(pace))
    game.level, game.score, game.moves = level, score, moves
    game.phase, game.spent_us, game.pair = Phase(phase), spent_us, None
    if level == first_level:
        game.level_moves, game.level_points = moves, score
    well = game.well
    if game.phase is Phase.STEERING:
        first, second, x, y, standing = reader.take("ccBB?")
        game.pair = Pair(Chip(first.decode()), Chip(second.decode()), x, y, standing)
        require(set(first + second) <= set(b"rgb") and well.has_room(game.pair.chips))
    elif game.phase is Phase.BURNING:
        burnt = _read_well(reader).chips
        require(len(burnt) >= min_run and well.has_room(burnt))
        game.wave = Wave(burnt, wave_points(len(burnt), min_run))
        game.chain = 1
    elif game.phase is Phase.FALLING:
        rows = zip(_CELLS, reader.take(f"{len(_CELLS)}B"), strict=True)
        game.falls = {cell: fallen for cell, fallen in rows if fallen}
        require(game.falls and all(c in well.chips and n <= c[1] for c, n in game.falls.items()))
    else:
        require(game.phase is Phase.RESTING and (well.targets or level < LEVELS[-1]))
    require(game.falls or not well.runs(min_run))
    require(spent_us < game.phase_us and to_bytes(game) == data)
    return game


class Summary(NamedTuple):
    """What can be read from the start of a snapshot."""

    number: int
    level: int
    score: int
    moves: int


def summary(data: bytes) -> Summary:
    """It does not check the rest of the snapshot. Raises ValueError."""
    number, _first, level, _min_run, _pace, score, moves, *_phase = Reader(data).take(_HEAD)
    return Summary(number, level, score, moves)


def _pack_well(well: Well) -> bytes:
    return str(well).replace("\n", "").encode()


def _read_well(reader: Reader) -> Well:
    return Well.parse(b"\n".join(reader.take(f"{WIDTH}s" * HEIGHT)).decode("ascii"))
