"""The twelve computer players: four creatures, each in three ranks."""

from ..bot import Bot
from ..bot.paced_player import Pace, PacedBot
from ..bot.style import Style
from ..rules import Game
from ..well import HEIGHT

CREATURES = range(1, 5)
RANKS = 3  # of each creature
RUNGS = range(1, len(CREATURES) * RANKS + 1)

_STYLES = {
    1: Style(shortlist=1, any_line=3000, noise=200),  # the Snail burns the first line that it can
    2: Style(shortlist=1, noise=100),  # the Frog goes straight for the targets
    3: Style(any_line=-600, extra_wave=900, ready_chain=700, noise=100),  # the Owl builds chains
    4: Style(extra_chip=150, extra_wave=300, noise=100),  # the Dragon attacks
}
_PACES = {
    1: Pace(2200, 600, 18, 2500),
    2: Pace(2000, 550, 16, 1300),
    3: Pace(1800, 500, 15, 700),
    4: Pace(1700, 480, 14, 500),
    5: Pace(1450, 420, 12),
    6: Pace(1150, 340, 10),
    7: Pace(1150, 340, 9),
    8: Pace(900, 270, 7),
    9: Pace(715, 215, 5),
    10: Pace(565, 180, 3),
    11: Pace(455, 145, 1),
    12: Pace(385, 123, 0),
}
# The most of a pair's fall that a computer spends before its first key, and between two keys.
_REACTION_SHARE, _KEY_SHARE = 0.4, 0.12
_USUAL_KEYS = 3  # before the drop


def rung_of(creature: int, rank: int) -> int:
    return (creature - 1) * RANKS + rank


def creature_of(rung: int) -> int:
    return (rung - 1) // RANKS + 1


def rank_of(rung: int) -> int:
    """1, 2 or 3."""
    return (rung - 1) % RANKS + 1


def computer(game: Game, rung: int, side: int) -> PacedBot:
    """The bot for this rung. Its noise and wrong keys differ between games and sides."""
    pace, seed = _keeping_up(_PACES[rung], game), 2 * game.seed + side
    return PacedBot(game, Bot(_STYLES[creature_of(rung)], pace.key_ms, seed), pace, seed)


def _keeping_up(pace: Pace, game: Game) -> Pace:
    """A slow creature would lose a fast game or a high field by itself.

    So there it steers sooner, and waits before the drop for as long as that has saved.
    """
    free_rows = min((y for _x, y in game.well.chips), default=HEIGHT)
    fall_ms = max(free_rows - 2, 1) * game.row_ms
    reaction_ms = min(pace.reaction_ms, round(_REACTION_SHARE * fall_ms))
    key_ms = min(pace.key_ms, round(_KEY_SHARE * fall_ms))
    saved_ms = pace.reaction_ms - reaction_ms + _USUAL_KEYS * (pace.key_ms - key_ms)
    return Pace(reaction_ms, key_ms, pace.slips, pace.drop_delay_ms + saved_ms)
