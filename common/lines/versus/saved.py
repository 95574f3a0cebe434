"""The terms of a match, how they are remembered, and where its result is counted."""

from collections.abc import Sequence
from typing import NamedTuple

from ...players.player import Player
from ...players.roster import Players
from ...players.table import WinsAndLosses, added
from ...storage.settings import Settings
from ..settings import (
    VERSUS_LEVELS,
    VERSUS_NAMES,
    VERSUS_PLAYERS,
    VERSUS_RANKS,
    VERSUS_ROUNDS,
    VERSUS_SPEED,
)
from .ladder import RUNGS, creature_of, rank_of, rung_of
from .results_saved import FREE_MATCHES, LADDER, MATCHES_WITH_PEOPLE, UNEQUAL_LEVELS
from .rules import SIDES, USUAL_LEVEL

LADDER_ROUNDS = 2
LADDER_MIN_RUN = 4

_PERSON = "person"


class Contestant(NamedTuple):
    """One side of a match. Its `player` is remembered even while a computer has the side."""

    rung: int | None  # None for a person
    player: Player
    level: int = USUAL_LEVEL


class Terms(NamedTuple):
    """Who plays a match, left and right, and by what rules."""

    sides: tuple[Contestant, ...]
    rounds_to_win: int
    speed: int = 1
    ladder_rung: int | None = None  # None for a free match

    @classmethod
    def on_ladder(cls, player: Player, rung: int) -> "Terms":
        return cls((Contestant(None, player), Contestant(rung, player)), LADDER_ROUNDS, 1, rung)

    @classmethod
    def remembered(cls, settings: Settings, players: Players) -> "Terms":
        """The last free match. The current player takes part, unless only computers do."""
        sides = []
        for side in SIDES:
            who, rank = settings[VERSUS_PLAYERS[side]], settings[VERSUS_RANKS[side]]
            player = players.named(settings[VERSUS_NAMES[side]])
            sides.append(
                Contestant(
                    None if who == _PERSON else rung_of(int(who), rank),
                    player if player.is_listed else players.named(""),
                    settings[VERSUS_LEVELS[side]],
                )
            )
        people = [side for side in SIDES if sides[side].rung is None]
        if people and all(sides[side].player != players.current for side in people):
            sides[people[0]] = sides[people[0]]._replace(player=players.current)
        # If the computer's side is given to a person, offer somebody with a name.
        named = [player for player in (players.current, *players.listed()) if player.name]
        for side in SIDES:
            (rung, player, level), other = sides[side], sides[1 - side].player
            if rung and (not player.name or player == other):
                player = next((one for one in named if one != other), player)
                sides[side] = Contestant(rung, player, level)
        return cls(tuple(sides), settings[VERSUS_ROUNDS], settings[VERSUS_SPEED])

    def remember(self, settings: Settings) -> None:
        for side, (rung, player, level) in enumerate(self.sides):
            settings[VERSUS_PLAYERS[side]] = str(creature_of(rung)) if rung else _PERSON
            if rung:
                settings[VERSUS_RANKS[side]] = rank_of(rung)
            settings[VERSUS_NAMES[side]] = player.name
            settings[VERSUS_LEVELS[side]] = level
        settings[VERSUS_ROUNDS] = self.rounds_to_win
        settings[VERSUS_SPEED] = self.speed

    @property
    def people(self) -> list[int]:
        """The sides that people play."""
        return [side for side in SIDES if self.sides[side].rung is None]

    @property
    def is_even(self) -> bool:
        return self.sides[0].level == self.sides[1].level

    @property
    def has_one_player_twice(self) -> bool:
        """Two people may play without choosing who they are. Their result is not kept."""
        return len(self.people) > 1 and self.sides[0].player == self.sides[1].player

    def save_result(self, winner: int, removed: Sequence[Player] = ()) -> None:
        """Save the result of a match for each person in it who has not been `removed` since."""
        for side in [] if self.has_one_player_twice else self.people:
            player, other, won = self.sides[side].player, self.sides[1 - side], winner == side
            if player in removed:
                continue
            if self.ladder_rung:
                player.change(LADDER.game(self.ladder_rung, won))
            elif other.rung:
                key = creature_of(other.rung) + UNEQUAL_LEVELS * (not self.is_even)
                player.change(FREE_MATCHES.game(key, won))
            else:
                player.change(MATCHES_WITH_PEOPLE.game(other.player, won))

    def results(self, side: int) -> WinsAndLosses:
        """How the person on this side has done in all matches like this one."""
        player, other = self.sides[side].player, self.sides[1 - side]
        if self.ladder_rung:
            return LADDER.get(player, self.ladder_rung)
        if other.rung is None:
            return MATCHES_WITH_PEOPLE.against(player, other.player)
        if self.is_even:
            return creature_total(player, creature_of(other.rung))
        return FREE_MATCHES.get(player, creature_of(other.rung) + UNEQUAL_LEVELS)


def creature_total(player: Player, creature: int) -> WinsAndLosses:
    """The matches at equal levels against all three ranks, on the ladder and off it."""
    total = FREE_MATCHES.get(player, creature)
    for rung, row in LADDER.all(player).items():
        if creature_of(rung) == creature:
            total = added(total, row)
    return total


def is_champion(player: Player) -> bool:
    return LADDER.get(player, RUNGS[-1]).won > 0
