"""The screens of versus."""

from collections.abc import Iterator, Sequence

from common.lines import app as lines
from common.lines.pair import Pair
from common.lines.rules import Action
from common.lines.versus.ladder import RUNGS
from common.lines.versus.mode import COUNT_MS, COUNTS, VERDICT_MS, Versus
from common.lines.versus.rules import AttackCancelled, RoundEvent, VersusRound
from common.lines.versus.saved import Contestant, Terms
from common.lines.well import Chip, Well

from ..stage import Stage

SENDS_THREE = "B....... GRr..rR."  # with a red pair dropped into its gap
WINS, IDLE = ".RR.....", "B.....G. RG.b..BR"
FULL = "...G.... ...B.... " * 7 + "...R...."
_LONG_NAME = "Радиопеленгатор"


class Still(Versus):
    """A match in which time passes only when it is told to."""

    @property
    def running(self) -> bool:
        return False


def begin(stage: Stage[lines.App], terms: Terms, play: VersusRound | None = None) -> Versus:
    """Put a match that stands still on the screen, perhaps with a first round of one's own."""
    mode = Still(stage.app, terms)
    if play:
        mode.take_round(play)
    stage.app.switch(mode)
    return mode


def watch(stage: Stage[lines.App], play: VersusRound) -> Versus:
    """Start this round between two computers."""
    player = stage.app.players.current
    sides = zip(play.computers, play.games, strict=True)
    contestants = tuple(Contestant(rung, player, game.level) for rung, game in sides)
    mode = begin(stage, Terms(contestants, 2, play.games[0].speed), play)
    stage.tap("Return")
    wait(stage, COUNTS * COUNT_MS)
    return mode


def wait(stage: Stage[lines.App], ms: int) -> None:
    stage.app.act(lambda: stage.app.mode.advance(ms))


def set_round(
    rows: Sequence[str], rungs: Sequence[int | None] = (None, None), pair: str = "rr"
) -> VersusRound:
    play = VersusRound(seed=1999, rungs=rungs, wells=[Well.parse(text) for text in rows])
    for game in play.games:
        game.pair = Pair(Chip(pair[0]), Chip(pair[1]))
    return play


def scenes(stage: Stage[lines.App]) -> Iterator[str]:
    app = stage.app
    person, other = app.players.add("Пеленг"), app.players.add(_LONG_NAME)
    app.choose_player(person)
    friends = Terms((Contestant(None, person), Contestant(None, other, 9)), 3, speed=2)
    friends.save_result(winner=0)
    friends.remember(app.settings)
    for rung in (1, 2, 3, 4, 5, 5):
        Terms.on_ladder(person, rung).save_result(winner=int(rung == 5))
    stage.choose("&Game", "&Versus")
    yield "versus-ladder"
    stage.click_text("&Free match…")
    yield "versus-free-match"
    stage.tap("Escape")

    begin(stage, friends)
    yield "versus-friends"
    begin(stage, Terms.on_ladder(person, 9))
    yield "versus-ready"
    stage.tap("Return")
    yield "versus-countdown"
    wait(stage, COUNTS * COUNT_MS)
    wait(stage, 2000)
    stage.tap("Escape")
    yield "versus-pause"
    stage.tap("F2")
    yield "versus-leaving"
    stage.tap("Escape")

    play = VersusRound((9, 9), seed=1999, rungs=(9, 8), speed=4)
    watch(stage, play)
    events: list[RoundEvent] = []
    play.listen(events.append)
    while not any(isinstance(e, AttackCancelled) and len(e.colours) > 1 for e in events):
        wait(stage, 200)
    wait(stage, 200)
    yield "versus-attack"

    for name, rung, rows, won_before in (
        ("versus-round", 2, FULL, 0),
        ("versus-defeat", 12, FULL, 1),
        ("versus-match", 7, WINS, 1),
        ("versus-champion", RUNGS[-1], WINS, 1),
    ):
        play = set_round([rows, IDLE], (None, rung))
        begin(stage, Terms.on_ladder(person, rung), play).match.wins[rows is FULL] = won_before
        stage.tap("Return")
        wait(stage, COUNTS * COUNT_MS)
        play.games[0].act(Action.DROP)
        for ms in (2000, VERDICT_MS, 2400):
            wait(stage, ms)
        yield name
