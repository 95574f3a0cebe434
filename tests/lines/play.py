"""Ways to set up and run a game of Lines in a test."""

from common.lines.pair import Pair
from common.lines.rules import Game, Phase
from common.lines.solo.saved import SavedSolo
from common.lines.well import Chip, Well
from common.players.roster import Players


def game_with(rows, pair="rg", x=3, y=0, standing=False, **settings):
    game = Game(well=Well.parse(rows), **settings)
    game.pair = Pair(Chip(pair[0]), Chip(pair[1]), x, y, standing)
    return game


def solo_of(store):
    """The current player's game, as a window would take it up."""
    return SavedSolo(store, Players(store).current)


def letters(game):
    return {cell: str(chip) for cell, chip in game.pair.chips.items()}


def settle(game):
    """Run the waves out. Returns what each one scored."""
    waves = []
    while game.phase in (Phase.FALLING, Phase.BURNING):
        if game.wave:
            waves.append(game.wave.points)
        game.advance((game.phase_us - game.spent_us) / 1000)
    return waves


def whole_state(game):
    return vars(game) | {"well": str(game.well), "_listeners": None}


def state(game):
    """All of a game that a snapshot holds."""
    counted_afresh = {"time_us", "chain", "level_moves", "level_points"}
    return {name: value for name, value in whole_state(game).items() if name not in counted_afresh}


def heard(source):
    """A list that grows by each event of a game or a round."""
    events = []
    source.listen(events.append)
    return events


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
