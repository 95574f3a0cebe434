"""The map of the stages, and a stage from its first move to its medal."""

from collections.abc import Iterable, Iterator

from common.lines import app as lines
from common.lines.rules import Action
from common.lines.stages import stages
from common.lines.stages.mode import PlayingStage
from common.lines.stages.saved import save_result

from ..stage import Stage


def open_stage(stage: Stage[lines.App], number: int) -> None:
    every = stages()
    stage.app.switch(PlayingStage(stage.app, every, every[number - 1]))


def play(stage: Stage[lines.App], actions: Iterable[Action]) -> None:
    """Take these actions without waiting for chips to fall and burn."""
    mode = stage.app.mode
    for action in actions:
        mode.press(action)
        mode.release(action)
        while not (mode.game.pair or mode.game.over):
            mode.advance(100)
    stage.app.act(lambda: mode.advance(1000))


def scenes(stage: Stage[lines.App]) -> Iterator[str]:
    app, every = stage.app, stages()
    app.choose_player(app.players.add("Радиопеленгатор"))
    for done in every[:12] + every[16:19] + every[24:26]:
        save_result(app.players.current, done.number, done.par + (0, 0, 1, 0, 3)[done.number % 5])
    stage.choose("&Game", "&Stages")
    yield "stages-map"
    stage.tap("F1")
    yield "stages-help"
    stage.tap("Escape")
    for number in (1, 9, 17, 25, 33):
        open_stage(stage, number)
        yield f"stage-{number}"
    play(stage, [Action.DROP] * 4)
    stage.tap("Escape")
    yield "stage-leaving"
    stage.tap("Escape")
    while not app.mode.game.over:
        play(stage, [Action.DROP])
    yield "stage-lost"

    open_stage(stage, 21)
    for _try in range(3):
        play(stage, [Action.DROP])
        stage.tap("F2")
    yield "stage-offer"
    stage.tap("F3")
    yield "stage-first-move"
    play(stage, every[20].solution)
    yield "stage-gold"
