"""A faster solo game, from Options → Level to Winners and its replay."""

import pytest

from common.lines.replay.file_format import unpack_file
from common.lines.replay.playback import Replay
from common.lines.replay.recorder import Recorder
from common.lines.replay.saved import LAST_GAME
from common.lines.rules import Game
from common.lines.solo.winners_saved import Winner, listing
from common.locale.language import Language
from common.storage.packing import Reader
from common.ui.widgets.table import ChoiceTable

from ..play import state
from ..screen.test_canvas import texts
from .test_players import game_of, give_name, lose, play


def says(stage, words):
    return any(words in text for text in texts(stage.app.screen))


def test_a_speed_stays_with_its_game(open_game, tmp_path):
    stage = open_game("lines")
    assert not says(stage, "Speed")
    stage.choose("&Options", "&Level")
    stage.click_text("Furious")
    stage.tap("Return")
    assert game_of(stage).row_ms == 200 and says(stage, "Speed: Furious")
    play(stage, 1)
    stage.quit()

    stage = open_game("lines", ini="[lines]\nspeed = fast")
    assert game_of(stage).speed == 4
    lose(stage)
    give_name(stage, "Anna")
    [line] = listing(stage.app.store.records, Language("en"))
    assert line[-2:] == ["speed=furious", "name=Anna"]
    stage.tap("Control-r")
    assert "Furious" in stage.controls(ChoiceTable)[0].set("1").values()
    stage.tap("Escape", "F2", "Return")
    assert game_of(stage).speed == 2
    stage.quit()
    assert unpack_file((tmp_path / LAST_GAME).read_bytes()).player == "Anna"


def test_a_replay_plays_at_the_speed_of_its_game():
    game = Game(seed=7, speed=4)
    recorder = Recorder(game)
    game.advance(10**7)
    assert state(Replay(recorder.to_bytes()).final) == state(game)


@pytest.mark.parametrize("speed", [1, 2, 4])
@pytest.mark.parametrize("growth", [False, True])
def test_an_entry_keeps_the_layout_that_older_releases_read(speed, growth):
    winner = Winner("Anna", 500, 1, 3, growth, False, 20270131, 7, speed)
    assert Winner.read(Reader(winner.to_bytes())) == winner
    old = Reader(winner.to_bytes())
    row = old.take_text(), *old.take("IBB??II")
    assert old.at_end and row == winner._replace(speed_growth=growth or speed > 1)[:-1]
