"""What each level and each game number deals, and how fast it falls."""

from collections import Counter

from ..dice import Dice
from ..locale.message import Message
from .pair import Pair
from .well import COLOURS, HEIGHT, WIDTH, Cell, Chip, Well

LEVELS = range(1, 26)
MIN_RUNS = range(3, 7)
SPEEDS = (1, 2, 4)  # Normal, Fast and Furious: what the time of a row is divided by
SPEED_NAMES = {1: Message("Normal"), 2: Message("Fast"), 4: Message("Furious")}
SPEED_WORDS = {1: "normal", 2: "fast", 4: "furious"}  # in settings.ini and --records
# The pace of a held key. It is here so that the settings can name it without loading the engine.
FIRST_REPEAT_MS = 170
REPEAT_MS = 60

_MIXING_ROUNDS = 3
_BALANCING_ROUNDS = 5


def target_count(level: int, min_run: int) -> int:
    return {5: 2 * level + 2, 6: level + 3}.get(min_run, 3 * level + 1)


def target_rows(level: int, min_run: int) -> int:
    """How many of the bottom rows the targets lie in."""
    return min({5: 9, 6: 8}.get(min_run, 11), 7 + (level - 1) // 6)


def row_ms(level: int, speed_growth: bool) -> float:
    return 800 * 0.5 ** ((level - 1) / 24) if speed_growth else 800


def deal_pair(seed: int, index: int) -> Pair:
    """A game's pairs depend on its number alone, however the player moves."""
    dice = Dice("pair", seed, index)
    return Pair(Chip(COLOURS[dice.below(3)]), Chip(COLOURS[dice.below(3)]))


def deal_level(seed: int, level: int, min_run: int) -> Well:
    """Targets with no run among them, in colours of nearly equal numbers."""
    dice = Dice("level", seed, level, min_run)
    rows = range(HEIGHT - target_rows(level, min_run), HEIGHT)
    cells = dice.shuffled((x, y) for y in rows for x in range(WIDTH))
    del cells[target_count(level, min_run) :]

    # This pattern has no three in a line, and no recolouring makes one, so dealing cannot fail.
    colours = dice.shuffled(COLOURS)
    well = Well({(x, y): Chip(colours[(x + 2 * y) // 2 % 3], target=True) for x, y in cells})
    for cell in cells * _MIXING_ROUNDS:
        _recolour(well, cell, COLOURS[dice.below(3)], min_run)

    for cell in cells * _BALANCING_ROUNDS:
        count = Counter(chip.colour for chip in well.chips.values())
        rare, middle, common = sorted(colours, key=count.__getitem__)
        if count[common] - count[rare] <= 3:
            break
        for colour in (middle, rare):
            if count[well.chips[cell].colour] > count[colour] + 1:
                _recolour(well, cell, colour, min_run)
    return well


def _recolour(well: Well, cell: Cell, colour: str, min_run: int) -> None:
    """Give a target this colour, unless that makes a run."""
    old = well.chips[cell]
    well.chips[cell] = Chip(colour, target=True)
    if well.in_run(cell, min_run):
        well.chips[cell] = old
