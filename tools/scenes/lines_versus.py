"""The screens of versus."""

from collections.abc import Iterator, Sequence

from common.lines import app as lines
from common.lines.pair import Pair
from common.lines.rules import Action
from common.lines.versus.mode import COUNT_MS, COUNTS, VERDICT_MS, Versus
from common.lines.versus.rules import AttackSent, Round, RoundEvent
from common.lines.versus.saved import Contestant, Terms, count_match
from common.lines.well import Chip, Well

from ..stage import Stage

SENDS_TWO = "B....... GRr..rR."  # with a red pair dropped into its gap
_LONG_NAME = "Радиопеленгатор"


class Still(Versus):
    """A match in which time passes only when it is told to."""

    @property
    def running(self) -> bool:
        return False


def begin(stage: Stage[lines.App], terms: Terms, play: Round | None = None) -> Versus:
    """Put a match that stands still on the screen, perhaps with a first round of one's own."""
    mode = Still(stage.app, terms)
    if play:
        mode.take_round(play)
    stage.app.switch(mode)
    return mode


def wait(stage: Stage[lines.App], ms: int) -> None:
    stage.app.act(lambda: stage.app.mode.advance(ms))


def set_round(
    rows: Sequence[str], computers: Sequence[int | None] = (None, None), pair: str = "rr"
) -> Round:
    play = Round(seed=1999, computers=computers, wells=[Well.parse(text) for text in rows])
    for game in play.games:
        game.pair = Pair(Chip(pair[0]), Chip(pair[1]))
    return play


def scenes(stage: Stage[lines.App]) -> Iterator[str]:
    app = stage.app
    for name, strength, won in [("Пеленг", 1, True), ("", 2, False), (_LONG_NAME, 4, True)] * 3:
        count_match(app.store.records, name, strength, won)
    stage.choose("&Game", "&Versus")
    yield "versus-dialog"
    stage.tap("Escape")

    person, other = Contestant(None, "Пеленг", 5), Contestant(None, _LONG_NAME, 9)
    begin(stage, Terms((person, other), 3))
    yield "versus-ready"

    play = Round((9, 9), seed=1999, computers=(4, 3))
    begin(stage, Terms((Contestant(4, "", 9), Contestant(3, "", 9)), 2), play)
    stage.tap("Return")
    yield "versus-countdown"
    wait(stage, COUNTS * COUNT_MS)
    events: list[RoundEvent] = []
    play.listen(events.append)
    while not any(isinstance(e, AttackSent) and len(e.colours) > 2 for e in events):
        wait(stage, 100 if play.time_us else 1)
    wait(stage, 300)
    yield "versus-attack"
    wait(stage, 450)
    stage.tap("Escape")
    yield "versus-pause"
    stage.tap("F2")
    yield "versus-leaving"
    stage.tap("Escape")

    for name, rounds in (("versus-round", 2), ("versus-match", 1)):
        play = set_round([".RR.....", "B.....G. RG.b..BR"], (None, 1))
        begin(stage, Terms((person, Contestant(1, "", 1)), rounds), play)
        stage.tap("Return")
        wait(stage, COUNTS * COUNT_MS)
        play.games[0].act(Action.DROP)
        for ms in (2000, VERDICT_MS, 2400):
            wait(stage, ms)
        yield name
