"""Challenges: a game and the result to beat, as a short code that survives being pasted.

A code is FOX and twenty digits in base 32, such as FOX-00000-00000-00000-00000. Fifteen hold the
fields, and five make the whole a number that leaves a fixed remainder when divided by a prime.
That catches every slip in one or two digits, and all but one in 33 million of the others.
"""

import re
import unicodedata
from datetime import date
from typing import NamedTuple

from ...dice import GAME_NUMBERS
from ...digits import whole_number
from ...locale.message import Message, Refusal
from ..puzzles import ALL_GRADES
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
# The first codes had room for three grades. The leading field is 0 in all of those, and picks a
# further group of three. Release 1.1 refuses such a code.
_GRADES_IN_GROUP = 3
_PUZZLE_FIELDS = (range(8), GAME_NUMBERS, range(_GRADES_IN_GROUP), _SECONDS, _HINTS, _FLAG)

# Latin and Cyrillic letters that are typed for the digits they look like.
_LOOK_ALIKES = str.maketrans("OILАВЕЗКМНОРСТУХ", "011ABE3KMH0PCTYX")
_PREFIX = "FOX".translate(_LOOK_ALIKES)
_FILLERS = "\u115f\u1160\u3164\uffa0"  # Unicode calls these letters, but they show nothing.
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
        group, place = divmod(ALL_GRADES.index(grade), _GRADES_IN_GROUP)
        fields = 2 * _packed([group, number, place, *result], _PUZZLE_FIELDS) + 1
    whole = fields * _CHECKS + (_REMAINDER - fields * _CHECKS) % _PRIME
    digits = "".join(_DIGITS[whole >> 5 * place & 31] for place in range(_LENGTH))
    return "-".join(["FOX", *(digits[i : i + _GROUP] for i in range(0, _LENGTH, _GROUP))])


def read_game(text: str) -> Challenge | int:
    """The challenge anywhere in a pasted text, or a game number that stands alone.

    Raises Refusal for anything else.
    """
    if len(text) > LONGEST_TEXT:
        raise Refusal(Message("This text is too long. Paste just the message with the code."))
    text = "".join(filter(_is_visible, text)).upper()
    if number := whole_number(text.strip(_QUOTING), GAME_NUMBERS):
        return number
    text = re.sub("[‐‑‒–—−]", "-", text)
    found, _ = _search(text)
    prose = re.sub(r"(HTTPS?://|WWW\.)\S*", " ", text)  # A link often has dashes between words.
    _, damaged = _search(prose)
    if damaged:  # A sound code elsewhere in the text, as in a quoted message, is not the one meant.
        raise _mistyped()
    if len(found) > 1:
        raise Refusal(Message("This text has more than one code. Paste just one of them."))
    if found:
        return found.pop()
    if re.search(_PREFIX + r"(-|\s+\w{5}\s+\w{5}\b|\w{15})", prose.translate(_LOOK_ALIKES)):
        raise _mistyped()
    raise Refusal(
        Message(
            "Type a game number from {low} to {high}, or paste a message with a code that begins "
            "with FOX.",
            low=GAME_NUMBERS[0],
            high=GAME_NUMBERS[-1],
        )
    )


def _is_visible(character: str) -> bool:
    """False for what chat programs add unseen, such as zero-width spaces and direction marks."""
    hidden = unicodedata.category(character) in ("Cc", "Cf", "Mn") or character in _FILLERS
    return character.isspace() or not hidden


def _search(text: str) -> tuple[set[Challenge], bool]:
    """The sound codes in an upper-case text, and whether it also has a damaged one."""
    # Mail and chat programs break lines anywhere and put marks before them, so only letters,
    # digits and dashes are kept.
    typed = re.sub(r"[^\w-]|_", "", text)
    plain = typed.translate(_LOOK_ALIKES)
    code = re.compile(rf"(-*\w){{{_LENGTH}}}")
    found, damaged, end = set(), False, 0
    # A code that stands alone may have lost its prefix.
    for start in [0, *(prefix.end() for prefix in re.finditer(_PREFIX, plain))]:
        digits = code.match(plain, start)
        if digits and (challenge := _decoded(digits[0].replace("-", ""))):
            found.add(challenge)
            end = digits.end()
        elif start > end and (groups := re.match(r"-(\w{4,6})-(\w{4,6})-", typed[start:])):
            # Words such as "fox-hunt-lines-remake" have no digits, and seldom a code's lengths.
            has_digit = any(map(str.isdigit, groups[0]))
            damaged |= has_digit or len(groups[1]) == len(groups[2]) == _GROUP
    return found, damaged


def _mistyped() -> Refusal:
    return Refusal(Message("This code is mistyped or incomplete. Check it, or copy it again."))


def _decoded(digits: str) -> Challenge | None:
    if len(digits) != _LENGTH or not set(digits).issubset(_DIGITS):
        return None
    whole = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits))
    if whole % _PRIME != _REMAINDER:
        return None
    fields, is_puzzle = divmod(whole // _CHECKS, 2)
    values = _unpacked(fields, _PUZZLE_FIELDS if is_puzzle else _HUNT_FIELDS)
    if not values or (values[-1] and not _is_date(values[1 if is_puzzle else 0])):
        return None
    if is_puzzle:
        group, number, place, seconds, hints, daily = values
        grade = group * _GRADES_IN_GROUP + place
        if grade >= len(ALL_GRADES):
            raise Refusal(Message("This code needs a newer version of the game."))
        return PuzzleChallenge(number, ALL_GRADES[grade], seconds, hints, bool(daily))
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
