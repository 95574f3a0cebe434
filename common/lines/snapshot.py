"""An unfinished game as bytes, exact to the microsecond."""

from ..dice import GAME_NUMBERS
from ..storage.packing import Reader, pack, require
from .levels import LEVELS
from .pair import Pair
from .rules import Game, Phase, Wave, wave_points
from .well import HEIGHT, WIDTH, Chip, Well

_HEAD = "IBBB?IIBI"
_CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
# No game comes near this many points or moves, and adding to it cannot overflow the layout.
_MAX_COUNT = 10**9


def to_bytes(game: Game) -> bytes:
    setup = game.seed, game.first_level, game.level, game.min_run, game.speed_growth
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
    seed, first_level, level, min_run, growth, score, moves, phase, spent_us = reader.take(_HEAD)
    require(seed in GAME_NUMBERS and level in LEVELS and first_level <= level)
    require(max(score, moves) < _MAX_COUNT)
    game = Game(first_level, min_run, seed, _read_well(reader), growth)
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


def moves_in(data: bytes) -> int:
    """The moves made in a snapshot's game, without checking the rest."""
    *_setup, moves, _phase, _spent_us = Reader(data).take(_HEAD)
    return int(moves)


def number_and_score(data: bytes) -> tuple[int, int]:
    """Those of a snapshot's game, without checking the rest."""
    number, *_setup, score, _moves, _phase, _spent_us = Reader(data).take(_HEAD)
    return number, score


def _pack_well(well: Well) -> bytes:
    return str(well).replace("\n", "").encode()


def _read_well(reader: Reader) -> Well:
    return Well.parse(b"\n".join(reader.take(f"{WIDTH}s" * HEIGHT)).decode("ascii"))
