"""The moments of a game, its pause and its sounds, through the real window."""

from tkinter import ttk

import pytest

from common.audio.effect import Effect
from common.lines.rules import Action

from ..test_app import banner, play, texts

ONE_ROW_LEFT = "...G.... ...B.... " * 7 + "...G...."


@pytest.fixture
def stage(open_game):
    return open_game("lines")


def pass_time(stage, ms):
    """As the frames would, but at once."""
    for _ in range(ms // 50):
        stage.app.act(lambda: stage.app.mode.running and stage.app.mode.advance(50))


@pytest.mark.parametrize("skipped", [False, True])
def test_a_cleared_level_shows_before_the_next_and_costs_the_game_no_time(stage, skipped):
    game = play(stage, ".RR.....", level=3)
    stage.tap("space")
    stage.wait(lambda: banner(stage) == "Level 3 cleared")
    time_us = game.time_us
    assert {"Moves: 1", "Points: 40"} <= set(texts(stage))
    pass_time(stage, 500)
    assert (banner(stage), game.level, game.time_us) == ("Level 3 cleared", 3, time_us)
    if skipped:
        stage.tap("x")
        assert banner(stage) != "Level 3 cleared"
    stage.wait(lambda: banner(stage) == "Level 4")
    assert game.score == 40


def test_a_stray_steering_key_does_not_skip_the_cleared_level(stage):
    game = play(stage, ".RR.....")
    game.act(Action.DROP)
    game.advance(300)
    stage.key("KeyPress", "Left")
    assert banner(stage) == "Level 1 cleared"


def test_the_victory_waits_for_a_key_before_winners_and_then_runs_no_timer(stage):
    game = play(stage, ".RR.....", level=25)
    stage.tap("space")
    stage.wait(lambda: game.won)
    stage.wait(lambda: stage.app.screen.find_withtag("fireworks"))
    stage.app.act(lambda: stage.app.mode.advance(8000))
    stage.wait(lambda: stage.timers() == 0)
    assert not stage.app.screen.find_withtag("fireworks")
    assert (stage.app.dialog, "Press any key" in texts(stage)) == (None, True)
    stage.tap("x")
    stage.wait(lambda: stage.app.dialog)
    assert stage.dialog.title == "Winners"


def test_after_a_loss_enter_offers_the_level_reached_beside_the_default(stage):
    game = play(stage, ONE_ROW_LEFT, level=7)
    stage.tap("space")
    stage.wait(lambda: game.lost)
    stage.tap("Return")
    assert stage.controls(ttk.Spinbox)[0].get() == "1"
    stage.click_text("The level reached: 7")
    stage.click_text("Done")
    assert banner(stage) == "Level 7" and stage.app.mode.game is not game


def test_only_a_click_on_the_banner_resumes(stage):
    stage.click(stage.app.screen, (3, 3))
    assert not stage.app.mode.running
    stage.click_item(stage.app.screen, "banner")
    assert stage.app.mode.running


def test_the_menus_pause_pauses_a_running_game_and_resumes_a_paused_one(stage):
    stage.tap("Return")
    stage.choose("&Game", "&Pause")
    assert banner(stage) == "Pause"
    stage.choose("&Game", "&Pause")
    assert stage.app.mode.running
    stage.find_in_menu("&Game", "&Pause")
    stage.tap("Pause")
    assert stage.app.mode.running


def test_the_score_to_beat_is_the_best_in_winners(stage):
    play(stage, "B.......").score = 120
    stage.tap("space", "F2", "Return")
    assert stage.app.mode.to_beat == 120


def test_practice_shows_no_score_to_beat_and_its_end_leads_back_to_the_own_game(stage):
    app, own = stage.app, play(stage, "B.......")
    stage.tap("space", "Escape")
    assert "To beat" in texts(stage)
    app.switch(app.numbered_game(7, 1))
    assert "To beat" not in texts(stage)
    while not app.mode.game.over:
        app.mode.game.act(Action.DROP)
        app.mode.game.advance(2000)
    stage.tap("Return", "Return")
    assert app.mode.game is own and not app.dialog


def test_a_game_that_has_ended_does_not_have_its_own_score_to_beat(stage):
    play(stage, "B.......").score = 120
    stage.tap("space", "F2", "Return")
    game = stage.app.mode.game
    game.score = 5000
    while not game.over:
        game.act(Action.DROP)
        game.advance(2000)
    stage.app.go_back()
    assert stage.app.solo.new_entry.place == 1 and stage.app.mode.to_beat == 120


@pytest.mark.parametrize(
    ("rows", "level", "ending"),
    [
        (".RR.....", 1, [Effect.BURN, Effect.TARGET_BURNT, Effect.LEVEL_CLEARED]),
        (".RR.....", 25, [Effect.BURN, Effect.TARGET_BURNT, Effect.ABSOLUTE_VICTORY]),
        (".rr....B", 1, [Effect.BURN]),
        ("...G.... ...B.... " * 6, 1, [Effect.NEARLY_FULL]),
        (ONE_ROW_LEFT, 1, [Effect.LOSS]),
    ],
)
def test_each_event_has_its_sound(stage, sounds, rows, level, ending):
    game = play(stage, rows, level=level)
    stage.tap("Right", "Left", "space")
    stage.wait(lambda: not (game.wave or game.falls))
    assert [effect for effect, _step in sounds] == [*[Effect.STEP] * 2, Effect.LANDING, *ending]


def test_a_game_that_was_left_and_taken_up_again_sounds_once_and_the_demo_never(stage, sounds):
    stage.tap("Control-g", "7", "Return")
    stage.choose("&Game", "&Back to my game")
    stage.choose("&Game", "P&ractice and replays", "&Demo")
    stage.app.mode.advance(5000)
    assert stage.app.mode.game.moves
    stage.tap("x", "Return", "Up")
    assert [effect for effect, _step in sounds] == [Effect.TURN]
    stage.tap("F12", "Left")
    assert Effect.STEP not in [effect for effect, _step in sounds]
