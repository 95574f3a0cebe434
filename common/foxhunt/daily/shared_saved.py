"""Results as they are shared with friends, kept with a daily game, and ranked among players."""

from contextlib import suppress
from datetime import date
from itertools import islice
from typing import NamedTuple

from ...locale.message import Refusal
from ...players.player import TAG, Player, identities
from ...storage.ranking import PLACES
from ...storage.records import Records
from ..hunt.saved import Hunt
from ..parts_saved import DailyResult
from .codes import Challenge, HuntChallenge, code_of, read_game
from .saved import HUNT, DailyAttempt

_MOST_RANKED = 100  # Of a thousand players, only those who played last are looked at.


class SharedResult(NamedTuple):
    """`catches` says for each move of a hunt whether it caught a fox."""

    challenge: Challenge
    catches: tuple[bool, ...] = ()

    @classmethod
    def of_hunt(cls, hunt: Hunt, daily: bool = False) -> "SharedResult":
        game = hunt.game
        challenge = HuntChallenge(
            hunt.number, hunt.foxes, game.options, game.moves, game.score, hunt.assisted, daily
        )
        return cls(challenge, tuple(move.caught for move in game.history))

    def to_bytes(self) -> bytes:
        catches = "".join("01"[caught] for caught in self.catches)
        return f"{code_of(self.challenge)} {catches}".strip().encode()

    @classmethod
    def from_bytes(cls, data: bytes | None) -> "SharedResult | None":
        """None if there is no result, as after a hunt that was given up."""
        code, _space, catches = (data or b"").decode(errors="replace").partition(" ")
        challenge = challenge_in(code)
        return cls(challenge, tuple(digit == "1" for digit in catches)) if challenge else None


def challenge_in(code: str) -> Challenge | None:
    """The challenge in a stored code, which may be blank or damaged."""
    with suppress(Refusal):
        if code and not isinstance(game := read_game(code), int):
            return game
    return None


class Winner(NamedTuple):
    """A player who has won a day's hunt. Only their latest games keep a score."""

    player: Player
    result: DailyResult
    score: int | None


def winners(records: Records, day: date) -> list[Winner]:
    """The best first, and those who had help last."""
    found = []
    for identity in islice(identities(records.get(TAG)), _MOST_RANKED):
        attempt = DailyAttempt(Player(records, identity), day, HUNT)
        if attempt.result.won:
            game, _catches = SharedResult.from_bytes(attempt.saved.result) or (None, ())
            score = game.score if isinstance(game, HuntChallenge) else None
            found.append(Winner(attempt.player, attempt.result, score))
    found.sort(key=lambda one: (one.result.helped, one.result.moves, -(one.score or 0)))
    return found[:PLACES]
