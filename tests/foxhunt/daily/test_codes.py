from itertools import combinations, product
from random import Random

import pytest

from common.foxhunt.daily.codes import (
    _PRIME,
    LONGEST_TEXT,
    HuntChallenge,
    PuzzleChallenge,
    code_of,
    read_game,
)
from common.foxhunt.puzzles import ALL_GRADES
from common.foxhunt.rules import Options
from common.locale.message import Refusal

from ..positions import ALL_OPTIONS

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
HUNT = HuntChallenge(20270131, 8, Options(), 17, 4210, helped=False, daily=True)
PUZZLE = PuzzleChallenge(123456789, "hard", 754, hints=2)
CODE = code_of(HUNT)
# The first three were made by release 1.1.
CODES_OF_GRADES = [
    ("easy", "FOX-KQ0SS-ZZ5Y0-F1PSR-D2000"),
    ("medium", "FOX-M0VB3-ZZF7Y-S2PSR-D2000"),
    ("hard", "FOX-E8NYC-ZZSGV-44PSR-D2000"),
    ("forest", "FOX-7KTBG-ZZ724-SFSJP-AT300"),
]
LINK = "https://example.org/fox-hunt-lines-remake"
INVISIBLE = "\0\u00ad\u034f\u200b\u200d\u200e\u202a\u2060\u2066\u3164\ufe0f\ufeff"
CYRILLIC = str.maketrans("ABCEHKMOPTXY03", "АВСЕНКМОРТХУОЗ")


def any_challenge(random):
    def within(low, high):
        return random.choice([low, high, random.randint(low, high)])

    daily = random.random() < 0.3
    number = 20280229 if daily else within(1, 999_999_999)
    if random.random() < 0.5:
        grade = random.choice(ALL_GRADES)
        return PuzzleChallenge(number, grade, within(0, 359_999), within(0, 999), daily)
    result = within(1, 1999), within(-100_000, 149_999), random.random() < 0.5
    return HuntChallenge(number, within(1, 99), random.choice(ALL_OPTIONS), *result, daily)


def pasted(random, code):
    """A message as it may arrive: retyped, wrapped anywhere, quoted, in any case."""
    code = "".join(random.choice([c, c.lower(), c.translate(CYRILLIC)]) for c in code)
    code = code.replace("-", random.choice(["-", "–", " - ", " ", "", "\u00ad-"]))
    title = random.choice(["Fox Hunt, 8 foxes", "Охота на лис", "Fox-hunt", LINK])
    text = f"{title}\n«{code}» 17"
    width, mark = random.randint(1, 60), random.choice(["", "> ", ">> ", "| ", "\u200e"])
    lines = [mark + text[i : i + width] for i in range(0, len(text), width)]
    return random.choice(["\n", "\r\n", "\r", "\u2028"]).join(lines)


def outcome(text):
    try:
        return read_game(text)
    except Refusal as refusal:
        return str(refusal.message)


def test_codes_that_were_sent_keep_their_meaning():
    assert (code_of(HUNT), code_of(PUZZLE)) == (
        "FOX-13KA5-JCYV7-QT9MB-MBXD0",
        "FOX-QSVDY-9ADDM-8QT7P-SE000",
    )


@pytest.mark.parametrize(("grade", "code"), CODES_OF_GRADES)
def test_each_grade_keeps_its_code(grade, code):
    challenge = PuzzleChallenge(20270131, grade, 359_999, 999, daily=True)
    assert (code_of(challenge), read_game(code)) == (code, challenge)


def test_a_grade_of_a_later_release_is_refused(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr("common.foxhunt.daily.codes.ALL_GRADES", (*ALL_GRADES, "swamp"))
        code = code_of(PUZZLE._replace(grade="swamp"))
    assert "newer version" in outcome(code)


@pytest.mark.parametrize("hidden", INVISIBLE, ids=ascii)
def test_invisible_characters_do_not_matter(hidden):
    assert read_game(hidden.join(f" {CODE} ")) == HUNT
    assert read_game(hidden.join(" 1999 ")) == 1999


def test_a_code_may_have_its_own_prefix_among_its_digits():
    challenge = PUZZLE._replace(seconds=46148)
    assert code_of(challenge)[6:10] == "F0X-"
    assert read_game(code_of(challenge)) == challenge


def test_any_challenge_is_read_from_any_message():
    random = Random(1)
    for _ in range(800):
        challenge = any_challenge(random)
        found = read_game(pasted(random, code_of(challenge)))
        assert found == challenge and type(found) is type(challenge)


def test_any_damaged_text_gives_the_right_game_or_a_refusal():
    random, refused = Random(2), 0
    for _ in range(2000):
        challenge = any_challenge(random)
        text = list(pasted(random, code_of(challenge)))
        for _ in range(random.randint(1, 4)):
            at = random.randrange(len(text))
            letter = random.choice([random.choice(DIGITS), chr(random.randrange(0x11000))])
            text[at : at + random.randint(0, 2)] = letter * random.randint(0, 2)
        found = outcome("".join(text))
        assert found == challenge or isinstance(found, str)
        refused += found != challenge
    assert 500 < refused < 1900


def test_every_slip_in_one_digit_and_every_swap_is_called_a_mistyped_code():
    places = [i for i in range(4, len(CODE)) if CODE[i] != "-"]
    slips = {CODE[:i] + digit + CODE[i + 1 :] for i in places for digit in [*DIGITS, "", "U", "Ж"]}
    slips |= {
        CODE[:i] + CODE[j] + CODE[i + 1 : j] + CODE[i] + CODE[j + 1 :]
        for i, j in combinations(places, 2)
    }
    assert all("mistyped" in outcome(slip) for slip in slips - {CODE})


def test_no_slip_in_two_digits_can_pass_the_check():
    changes = [change for change in range(-31, 32) if change]
    remainders = [change * 32**place % _PRIME for place, change in product(range(20), changes)]
    # Two slips cancel only if one leaves the same remainder as the other's opposite.
    assert len(set(remainders) - {0}) == len(remainders)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("20270131", 20270131),
        (" «1 999»\r\n", 1999),
        (CODE[4:], HUNT),
        (CODE.replace("0", "O").replace("1", "l"), HUNT),
        (f"{CODE}\n> {CODE}", HUNT),
        (f"FOX {CODE}.", HUNT),
        (f"{LINK}\n{CODE}\n{LINK}", HUNT),
        (f"{CODE} example.org/fox-hunt-lines-remake 17 moves", HUNT),
        (f"{CODE} https://example.org/fox-games-2027-list", HUNT),
        (f"https://example.org/fox-hunt-lines-remake?code={CODE}", HUNT),
    ],
)
def test_what_else_is_read(text, found):
    assert read_game(text) == found


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "from 1 to 999999999"),
        ("0", "from 1 to"),
        ("-5", "from 1 to"),
        ("1000000000", "from 1 to"),
        ("Fox Hunt: 8 foxes, 17 moves, game 20270131", "from 1 to"),
        (LINK, "from 1 to"),
        (f"{LINK} {CODE[:-1]}", "incomplete"),
        (CODE[:15], "incomplete"),
        (CODE[:-1].replace("-", " "), "incomplete"),
        (CODE[:-1].replace("-", ""), "incomplete"),
        (f"{CODE} {code_of(PUZZLE)}", "more than one"),
        (f"{CODE[:-2]}\n> {code_of(PUZZLE)}", "mistyped"),
        pytest.param("FOX" * (LONGEST_TEXT // 3), "mistyped", id="the longest text"),
        pytest.param(CODE.ljust(LONGEST_TEXT + 1), "too long", id="a longer text"),
    ],
)
def test_a_refusal_names_its_cause(text, words):
    assert words in outcome(text)


def test_a_puzzle_left_for_days_still_has_a_code():
    assert read_game(code_of(PUZZLE._replace(seconds=10**7, hints=5000)))[2:4] == (359_999, 999)


def test_a_days_game_needs_a_real_date():
    with pytest.raises(ValueError, match="not a date"):
        code_of(HUNT._replace(number=20270229))


def test_the_better_result_has_the_lower_rank():
    assert HUNT._replace(moves=16, score=0).rank < HUNT.rank < HUNT._replace(score=4209).rank
    assert PUZZLE._replace(hints=0, seconds=9999).rank < PUZZLE.rank
    assert PUZZLE.helped and not PUZZLE._replace(hints=0).helped
