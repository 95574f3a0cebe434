"""The solo game, its keys and the bot give what release 1.0 gave, and `Round` what 1.1 gave.

The digests were made by these same functions on the code of those releases. Never renew them.
"""

from hashlib import sha256
from random import Random

import pytest

from common.lines import snapshot
from common.lines.bot.paced_player import PacedBot
from common.lines.key_repeat import Keys
from common.lines.rules import Action, Game
from common.lines.versus import Round

RELEASED_ACTIONS = [Action.LEFT, Action.RIGHT, Action.ROTATE, Action.DOWN, Action.DROP]


def random_calls(min_run):
    for seed in range(1, 13):
        random, game = Random(seed), Game(2 * seed + 1, min_run, seed, speed_growth=seed % 3 > 0)
        while not game.over:
            assert game.act(RELEASED_ACTIONS[int(random.random() * 5)]) is None
            assert game.advance(random.random() ** 4 * 900) is None
            yield game


def held_keys(min_run):
    """Keys go down only while a pair is in play: 1.0 kept no early taps."""
    for seed in range(1, 7):
        random, keys = Random(seed), Keys(Game(4 * seed, min_run, seed))
        while not keys.game.over:
            action = RELEASED_ACTIONS[int(random.random() * 4.2)]
            pressed = random.random() < 0.6 and keys.game.pair
            (keys.press if pressed else keys.release)(action)
            keys.advance(int(random.random() * 300))
            yield keys.game


def the_demo(min_run):
    for level in (1, 24):
        demo = PacedBot(Game(level, min_run, seed=level + min_run))
        for _ in range(100):
            demo.advance(777)
            yield demo.game


def digest(moments):
    return sha256(b"".join(map(snapshot.to_bytes, moments))).hexdigest()[:12]


@pytest.mark.parametrize(
    ("play", "digests"),
    [
        (random_calls, "813b20517ed4 d9c951ca57aa b70448dabc0e 19a15758ebe9"),
        (held_keys, "07f23c26efa1 d560ee907f99 e9958a0eeb68 7c8f8513c35b"),
        (the_demo, "405cb898611c 6997dc200333 8da2b7c543ef 3a7340274f3c"),
    ],
)
def test_every_moment_is_as_released(play, digests):
    assert " ".join(digest(play(min_run)) for min_run in (3, 4, 5, 6)) == digests


def round_digest(seed, computers):
    """Every event, and both fields after every call. People press keys at random."""
    random, log = Random(seed), []
    play = Round((seed, 3 + seed % 5), 3 + seed % 2, seed, computers, speed_growth=seed != 3)
    for source in (play, *play.games):
        source.listen(lambda event: log.append((type(event).__name__, *event)))
    while not play.over:
        for game, computer in zip(play.games, computers, strict=True):
            if computer is None:
                game.act(RELEASED_ACTIONS[int(random.random() * 4.1)])
        play.advance(random.random() * 700)
        log.append([(str(game.well), game.score, game.pair) for game in play.games])
        log.append((play.waiting, play.waiting_colours, play.winner))
    return sha256(repr(log).encode()).hexdigest()[:12]


ROUNDS = {
    (2, (4, 3)): "cf0da2eeeb72",
    (3, (None, 4)): "a733da641860",
    (4, (1, 2)): "27d092a9d51e",
    (7, (4, 4)): "759fcacf384b",
    (12, (3, 4)): "6f184af9a683",
    (16, (None, None)): "ce587220fd2e",
    (19, (2, None)): "6de4af78756f",
}


@pytest.mark.parametrize(("seed", "computers"), ROUNDS)
def test_every_round_is_as_released(seed, computers):
    assert round_digest(seed, computers) == ROUNDS[seed, computers]
