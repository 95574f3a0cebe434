"""Challenges: a game and the result to beat, as a short code that survives being pasted.

A code is FOX and twenty digits in base 32, such as FOX-00000-00000-00000-00000. Fifteen hold the
fields, and five make the whole a number that leaves a fixed remainder when divided by a prime.
That catches every slip in one or two digits, and all but one in 33 million of the others.
"""

import re
from datetime import date
from typing import NamedTuple

from ...dice import GAME_NUMBERS
from ...digits import whole_number
from ...locale.message import Message, Refusal
from ..puzzles import GRADES
from ..rules import FOX_COUNTS, Options

LONGEST_TEXT = 10_000  # Characters.

# Codes that players have sent must go on working, so none of these may change.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH, _GROUP = 20, 5
_CHECKS, _PRIME, _REMAINDER = 32**5, 33_554_393, 1
_FLAG = range(2)
# No hunt can pass these limits. Each pair of cells that see each other allows one re-reading.
_MOVES, _SCORES = range(1, 2_000), range(-100_000, 150_000)
_SECONDS, _HINTS = range(100 * 3600), range(1_000)
_HUNT_FIELDS = (GAME_NUMBERS, FOX_COUNTS, *[_FLAG] * 6, _MOVES, _SCORES, _FLAG, _FLAG)
_PUZZLE_FIELDS = (GAME_NUMBERS, range(len(GRADES)), _SECONDS, _HINTS, _FLAG)

# Latin and Cyrillic letters that are typed for the digits they look like, and all kinds of dash.
_LOOK_ALIKES = str.maketrans("OILАВЕЗКМНОРСТУХ‐‑‒–—−", "011ABE3KMH0PCTYX------")
_PREFIX = "FOX".translate(_LOOK_ALIKES)
_QUOTING = "\"'`«»“”„‘’<> \t\r\n"


class HuntChallenge(NamedTuple):
    """A won hunt. If `daily`, it is the day's hunt and its number is the date."""

    number: int
    foxes: int
    options: Options
    moves: int
    score: int
    helped: bool = False
    daily: bool = False

    @property
    def rank(self) -> tuple[int, int]:
        """The lower rank is the better result: fewest moves, then most points."""
        return self.moves, -self.score


class PuzzleChallenge(NamedTuple):
    """A solved puzzle. If `daily`, it is the day's puzzle and its number is the date."""

    number: int
    grade: str
    seconds: int
    hints: int = 0
    daily: bool = False

    @property
    def helped(self) -> bool:
        return self.hints > 0

    @property
    def rank(self) -> tuple[int, int]:
        """The lower rank is the better result: fewest hints, then least time."""
        return self.hints, self.seconds


Challenge = HuntChallenge | PuzzleChallenge


def code_of(challenge: Challenge) -> str:
    """The code to send. It holds at most 99:59:59 and 999 hints, and gives those for any more."""
    if challenge.daily and not _is_date(challenge.number):
        raise ValueError(f"{challenge.number} is not a date")
    if isinstance(challenge, HuntChallenge):
        number, foxes, options, *result = challenge
        fields = 2 * _packed([number, foxes, *options, *result], _HUNT_FIELDS)
    else:
        number, grade, seconds, hints, daily = challenge
        result = [min(seconds, _SECONDS[-1]), min(hints, _HINTS[-1]), daily]
        fields = 2 * _packed([number, GRADES.index(grade), *result], _PUZZLE_FIELDS) + 1
    whole = fields * _CHECKS + (_REMAINDER - fields * _CHECKS) % _PRIME
    digits = "".join(_DIGITS[whole >> 5 * place & 31] for place in range(_LENGTH))
    return "-".join(["FOX", *(digits[i : i + _GROUP] for i in range(0, _LENGTH, _GROUP))])


def read_game(text: str) -> Challenge | int:
    """The challenge anywhere in a pasted text, or a game number that stands alone.

    Raises Refusal for anything else.
    """
    if len(text) > LONGEST_TEXT:
        raise Refusal(Message("This text is too long. Paste just the message with the code."))
    if number := whole_number(text.strip(_QUOTING), GAME_NUMBERS):
        return number
    # Mail and chat programs break lines anywhere and put marks before them, so only letters,
    # digits and dashes are kept.
    text = text.upper().translate(_LOOK_ALIKES)
    plain = re.sub(r"[^\w-]|_", "", text)
    tails = [plain[prefix.end() :] for prefix in re.finditer(_PREFIX, plain)]
    found = set()
    for tail in [plain, *tails]:  # A code that stands alone may have lost its prefix.
        if challenge := _decoded(tail.replace("-", "")[:_LENGTH]):
            found.add(challenge)
        elif tail is not plain and re.match(r"-\w{4,6}-\w{4,6}-", tail):
            # A sound code elsewhere in the text, as in a quoted message, is not the one meant.
            raise _mistyped()
    if len(found) > 1:
        raise Refusal(Message("This text has more than one code. Paste just one of them."))
    if found:
        return found.pop()
    if re.search(_PREFIX + r"(-|\s+\w{5}\s+\w{5}\b|\w{15})", text):
        raise _mistyped()
    raise Refusal(
        Message(
            "Type a game number from {low} to {high}, or paste a message with a code that begins "
            "with FOX.",
            low=GAME_NUMBERS[0],
            high=GAME_NUMBERS[-1],
        )
    )


def _mistyped() -> Refusal:
    return Refusal(Message("This code is mistyped or cut short. Check it, or copy it again."))


def _decoded(digits: str) -> Challenge | None:
    if len(digits) != _LENGTH or not set(digits).issubset(_DIGITS):
        return None
    whole = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits))
    if whole % _PRIME != _REMAINDER:
        return None
    fields, is_puzzle = divmod(whole // _CHECKS, 2)
    values = _unpacked(fields, _PUZZLE_FIELDS if is_puzzle else _HUNT_FIELDS)
    if not values or (values[-1] and not _is_date(values[0])):
        return None
    if is_puzzle:
        number, grade, seconds, hints, daily = values
        return PuzzleChallenge(number, GRADES[grade], seconds, hints, bool(daily))
    number, foxes, *flags, moves, score, helped, daily = values
    options = Options(*map(bool, flags))
    return HuntChallenge(number, foxes, options, moves, score, bool(helped), bool(daily))


def _packed(values: list[int], fields: tuple[range, ...]) -> int:
    """The values as the digits of one number, each in the base that its range needs."""
    packed = 0
    for value, allowed in zip(values, fields, strict=True):
        packed = packed * len(allowed) + allowed.index(value)
    return packed


def _unpacked(packed: int, fields: tuple[range, ...]) -> list[int] | None:
    values: list[int] = []
    for allowed in reversed(fields):
        packed, index = divmod(packed, len(allowed))
        values.insert(0, allowed[index])
    return None if packed else values


def _is_date(number: int) -> bool:
    try:
        date(number // 10_000, number // 100 % 100, number % 100)
    except ValueError:
        return False
    return True
