"""A result as it is shared with friends, and as a finished daily game keeps it."""

from contextlib import suppress
from typing import NamedTuple

from ...locale.message import Refusal
from ..hunt.saved import Hunt
from .codes import Challenge, HuntChallenge, code_of, read_game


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
