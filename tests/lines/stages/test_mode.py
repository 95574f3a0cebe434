"""The map and a stage, in the real window."""

import pkgutil

import pytest

from common.lines.keys import Practising
from common.lines.rules import Action
from common.lines.stages import stages
from common.lines.stages.map_view import MapClick, medal_sprite
from common.lines.stages.mode import PlayingStage, StageMap
from common.lines.stages.rules import Medal, StageGame
from common.lines.stages.saved import best_moves, save_result
from tools.scenes.lines_stages import open_stage, play

from .test_file_format import GOOD

STAGES = stages()
KEYS = {
    Action.LEFT: "Left",
    Action.RIGHT: "Right",
    Action.DOWN: "Down",
    Action.ROTATE: "Up",
    Action.ROTATE_BACK: "z",
    Action.DROP: "space",
}


@pytest.fixture
def window(open_game):
    window = open_game("lines")
    window.choose("&Game", "&Stages")
    return window


def words(window):
    screen = window.app.screen
    shown = (n for n in screen.find_withtag("!backing") if screen.type(n) == "text")
    return " ".join(" ".join(str(screen.itemcget(n, "text")) for n in shown).split())


def medals_on_map(window):
    screen, look = window.app.screen, window.app.look
    kinds = {str(medal_sprite(look, medal)): medal for medal in Medal}
    stones = (n for n in screen.find_withtag("stones") if screen.type(n) == "image")
    return [kinds[screen.itemcget(n, "image")] for n in stones]


def type_in(window, actions):
    game = window.app.mode.game
    for action in actions:
        window.tap(KEYS[action])
        window.wait(lambda: game.pair or game.over)


def click_button(window, action):
    left, top, right, bottom = window.app.screen.view.buttons[action].box
    window.click(window.app.screen, ((left + right) // 2, (top + bottom) // 2))


def test_a_stage_is_won_by_keys_and_its_medal_outlasts_a_restart(window, open_game):
    window.tap("Return")
    assert "the chips with faces" in words(window)
    type_in(window, STAGES[0].solution)
    assert "Gold! Cleared in 1 move" in words(window)
    window.tap("Return")
    assert "Stage 2" in words(window) and "a column or a diagonal" not in words(window)
    window.quit()

    again = open_game("lines")
    again.choose("&Game", "&Stages")
    assert medals_on_map(again) == [Medal.GOLD] + [Medal.NONE] * 39
    assert "Stage 2" in words(again)


def test_a_worse_result_leaves_the_best_alone(window):
    player, waste = window.app.players.current, [Action.RIGHT] * 3 + [Action.DROP]
    save_result(player, 1, 5)
    open_stage(window, 1)
    play(window, STAGES[0].solution)
    assert "Your new best!" in words(window) and best_moves(player) == {1: 1}
    save_result(player, 1, 2)
    window.tap("F2")
    play(window, waste)
    assert best_moves(player) == {1: 1}
    assert window.app.screen.view.medals.won is Medal.GOLD


def test_the_map_follows_arrows_and_the_mouse_in_any_order(window):
    window.tap("Left", "Up", "Down", "Down", "Right")
    assert "Stage 18" in words(window)
    screen = window.app.screen
    x, y = screen.view.centre_of(STAGES[39])
    screen.event_generate("<Motion>", x=x, y=y)
    window.tap("Down", "Right")
    assert f"Stage 40 {STAGES[39].name('en')} Par: {STAGES[39].par} moves" in words(window)
    window.click(screen, screen.view.centre_of(STAGES[29]))
    assert isinstance(window.app.mode, PlayingStage) and "Stage 30" in words(window)
    window.tap("Escape")
    assert isinstance(window.app.mode, StageMap) and "Stage 30" in words(window)
    window.tap("Escape")
    assert window.app.mode.is_own_game


def test_a_pair_waits_with_no_timer_and_three_more_are_shown(window):
    open_stage(window, 33)
    mode, screen = window.app.mode, window.app.screen
    window.tap("Left")
    window.wait(lambda: not mode.running)
    window.app.act(lambda: mode.advance(60_000))
    assert (mode.game.pair.x, mode.game.pair.y) == (2, 0) and not mode.running
    beside = [n for n in screen.find_enclosed(418, 17, 506, 139) if screen.type(n) == "image"]
    assert len({screen.coords(n)[1] for n in beside if screen.itemcget(n, "image")}) == 3


def test_held_down_stops_short_of_landing_and_a_fresh_press_lands(window):
    window.tap("Return")
    game = window.app.mode.game
    resting = game.pair.dropped(game.well)
    window.key("KeyPress", "Down")
    window.app.act(lambda: window.app.mode.advance(5000))
    assert game.pair == resting
    window.key("KeyRelease", "Down")
    window.tap("Control-z")
    assert game.pair.y == 0
    mode = window.app.mode
    for row in range(resting.y + 1):
        assert game.pair.y == row
        mode.press(Action.DOWN)
        mode.advance(120)  # a finger's tap
        mode.release(Action.DOWN)
    assert game.moves == 1


def test_pairs_are_taken_back_one_by_one_even_while_they_burn(window):
    open_stage(window, 33)
    game, fields = window.app.mode.game, []
    for _move in range(3):
        fields.append(str(game.well))
        play(window, [Action.DROP])
    window.tap("space", "Control-z")
    assert game.moves == 3 and game.pair
    click_button(window, Practising.TAKE_BACK)
    assert str(game.well) == fields[2]
    window.tap("Control-z")
    assert str(game.well) == fields[1]
    window.tap("F2", "Control-z")
    assert (str(game.well), game.moves, window.app.dialog) == (fields[0], 0, None)


def test_a_full_field_offers_a_way_back(window):
    window.tap("Return")
    game = window.app.mode.game
    while not game.over:
        play(window, [Action.DROP])
    assert "No room at the top for a new pair" in words(window)
    window.tap("Control-z")
    assert game.pair and "No room" not in words(window)


@pytest.mark.parametrize("way_back", ["F2", "Control-z"])
def test_the_first_move_is_offered_after_three_failed_tries(window, way_back):
    window.tap("Return")
    for _try in range(3):
        window.tap("F3")
        assert "Stuck?" not in words(window) and "The outline" not in words(window)
        play(window, [Action.RIGHT] * 3 + [Action.DROP])
        window.tap(way_back)
    assert "Stuck? F3 shows the first move." in words(window)
    play(window, [Action.DROP])
    window.tap("F3")
    assert "The outline" in words(window)
    solved, shown = StageGame(STAGES[0]), window.app.mode.attempts.hint
    solved.pair = shown
    solved.act(Action.DROP)
    solved.settle()
    assert solved.won and window.app.mode.game.moves == 0


def test_leaving_many_moves_asks_first(window):
    open_stage(window, 33)
    play(window, [Action.DROP] * 4)
    for key in ("Escape", "Control-q"):
        window.tap(key)
        assert "will not be saved" in window.words()
        window.tap("Escape")
        assert window.app.mode.game.moves == 4


def test_another_player_sees_their_own_map_at_once(window):
    app = window.app
    ann, bob = app.players.add("Ann"), app.players.add("Bob")
    save_result(ann, 2, STAGES[1].par + 1)
    save_result(bob, 3, 50)
    app.choose_player(ann)
    assert medals_on_map(window)[:3] == [Medal.NONE, Medal.SILVER, Medal.NONE]
    window.tap("Return")
    app.choose_player(bob)
    assert medals_on_map(window)[:3] == [Medal.NONE, Medal.NONE, Medal.BRONZE]
    assert "Bob" in words(window) and "Ann" not in words(window)


def test_the_last_stage_of_a_group_brings_fireworks(window):
    for number in range(2, 9):
        save_result(window.app.players.current, number, 9)
    for expected in (True, False):
        open_stage(window, 1)
        play(window, STAGES[0].solution)
        assert window.app.mode.running is expected


def test_added_stages_get_a_page_and_a_mistake_gets_a_message(open_game, monkeypatch):
    own = pkgutil.get_data("common.lines.stages", "stages.txt")
    added = GOOD.replace("left drop", "drop") + GOOD.replace("41", "50")
    monkeypatch.setattr("pkgutil.get_data", lambda *_where: own + added.encode())
    window = open_game("lines")
    window.choose("&Game", "&Stages")
    window.wait(lambda: window.app.dialog)
    line = own.count(b"\n") + 10
    assert f"line {line}: the solution does not burn all the targets" in window.words()
    window.tap("Escape")
    assert len(medals_on_map(window)) == 40
    click_button(window, MapClick.NEXT_PAGE)
    assert "More stages" in words(window) and "Stage 50 Gap {0}" in words(window)
    window.tap("Return")
    type_in(window, [Action.LEFT, Action.DROP])
    assert best_moves(window.app.players.current) == {50: 1}


def test_a_lost_file_gets_a_message_and_the_game_goes_on(open_game, monkeypatch):
    monkeypatch.setattr("common.lines.stages.file_format.FILE", "lost.txt")
    window = open_game("lines")
    window.choose("&Game", "&Stages")
    window.wait(lambda: window.app.dialog)
    assert "lost.txt is missing or damaged" in window.words() and window.app.mode.is_own_game
