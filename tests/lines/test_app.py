"""Playing Lines through its real window."""

import tkinter as tk

import pytest

from common.lines.levels import deal_level
from common.lines.rules import Action, Game
from common.lines.screen.field import chip_sprite
from common.lines.settings import MUSIC
from common.lines.solo.mode import Solo
from common.lines.solo.winners_saved import winners
from common.lines.well import Chip
from tools.scenes.lines import put_on_screen

from .play import game_with, state

NO_PAUSE = "[lines]\npause_at_level_start = no"


@pytest.fixture
def stage(open_game):
    return open_game("lines")


def banner(stage):
    """The title that the canvas really shows."""
    screen = stage.app.screen
    texts = (n for n in screen.find_withtag("banner && !backing") if screen.type(n) == "text")
    small = str(screen.look.font())
    return " ".join(
        screen.itemcget(n, "text") for n in texts if screen.itemcget(n, "font") != small
    )


def drawn(stage):
    """The chips that the canvas really shows: {cell: image name}."""
    screen = stage.app.screen
    items = enumerate(screen.find_withtag("chip"))
    return {
        (n % 8, n // 8): screen.itemcget(item, "image")
        for n, item in items
        if screen.itemcget(item, "state") == "normal"
    }


def texts(stage):
    screen = stage.app.screen
    items = [item for item in screen.find_withtag("!backing") if screen.type(item) == "text"]
    return [screen.itemcget(item, "text") for item in items]


def play(stage, rows, pair="rr", **settings):
    put_on_screen(stage, game_with(rows, pair, seed=1, **settings))
    stage.tap("Return")
    return stage.app.mode.game


def test_a_game_is_dealt_at_launch_at_the_default_level_and_waits(open_game):
    stage = open_game("lines", "[lines]\nstart_level = 7")
    game, look = stage.app.mode.game, stage.app.look
    assert (stage.app.screen.winfo_width(), stage.app.screen.winfo_height()) == (600, 450)
    assert banner(stage) == "Level 7"
    assert [int(counter.text) for counter in stage.app.screen.view.score.counters] == [0, 7, 0, 22]
    chips = game.well.chips | game.pair.chips
    assert drawn(stage) == {cell: str(chip_sprite(look, chip)) for cell, chip in chips.items()}


def test_without_the_pause_the_pair_falls_from_launch(open_game):
    stage = open_game("lines", NO_PAUSE)
    stage.wait(lambda: (3, 1) in drawn(stage))
    stage.wait(lambda: not banner(stage))


def test_the_keys_steer_turn_and_drop(stage):
    game = play(stage, "B.......", "rg")
    stage.tap("Right", "Right", "Left", "Down", "Up", "space")
    assert str(game.well).split()[-2:] == ["....r...", "B...g..."]


@pytest.mark.parametrize(
    ("keys", "paused"),
    [
        (["Pause"], True),
        (["Pause", "Pause"], False),
        (["p"], True),
        (["Lock-P", "p"], False),
        (["Escape", "Escape"], True),
        (["Escape", "Return", "Return"], False),
    ],
)
def test_the_pause_keys(stage, keys, paused):
    stage.tap("Return", *keys)
    assert banner(stage) == ("Pause" if paused else "")
    assert stage.app.mode.running != paused


def test_in_a_pause_nothing_moves_and_no_timer_runs(stage):
    stage.tap("Return", "Escape")
    before = state(stage.app.mode.game)
    stage.tap("Left", "Up", "space")
    stage.wait(lambda: stage.timers() == 0)
    assert state(stage.app.mode.game) == before


def test_a_held_key_repeats_by_the_games_own_time(stage):
    game = play(stage, "B.......")
    stage.key("KeyPress", "Right")
    stage.wait(lambda: game.pair.x == 6)


@pytest.mark.parametrize("interruption", ["focus", "menu", "dialog"])
def test_an_interruption_pauses_and_releases_the_keys(stage, interruption):
    game = play(stage, "B.......")
    stage.key("KeyPress", "Left")
    if interruption == "focus":
        other = tk.Toplevel(stage.root)
        other.wait_visibility()
        other.focus_force()
        stage.wait(lambda: banner(stage) == "Pause")
        other.destroy()
    elif interruption == "menu":
        stage.find_in_menu("&Game", "P&ractice and replays", "&Demo")
    else:
        stage.tap("F1")
        stage.key("KeyRelease", "Left")
        stage.tap("Escape")
    stage.settle()
    assert banner(stage) == "Pause"
    x, y = game.pair.x, game.pair.y
    stage.tap("Return")
    stage.wait(lambda: game.pair.y > y)
    assert game.pair.x == x
    stage.tap("Right", "Right", "Left")
    assert game.pair.x == x + 1


def test_a_wave_burns_on_the_screen_with_its_points_and_the_next_level_waits(stage):
    game = play(stage, ".RR.....")
    stage.key("KeyPress", "space")
    assert "+40" in texts(stage)
    assert len(set(drawn(stage).values())) == 1
    stage.wait(lambda: banner(stage) == "Level 2")
    assert (stage.app.mode.paused, game.score, len(drawn(stage))) == (True, 40, 7 + 2)
    assert "+40" not in texts(stage)


def test_a_falling_chip_is_drawn_on_its_way_down(stage):
    game = play(stage, "...B...." + " ........" * 9, "rg")
    screen = stage.app.screen
    item = screen.find_withtag("chip")[15 * 8 + 4]
    stage.key("KeyPress", "space")
    top = screen.coords(item)[1]
    stage.wait(lambda: not game.falls)
    assert screen.coords(item)[1] - top == 10 * 26


@pytest.mark.parametrize(
    ("rows", "level", "title"),
    [
        (".RR.....", 25, "Absolute victory!"),
        ("...G.... ...B.... " * 7 + "...G....", 3, "Game over"),
    ],
)
def test_the_end_is_entered_at_once_and_winners_open_to_correct_the_name(stage, rows, level, title):
    game = play(stage, rows, level=level)
    game.score = 100
    stage.tap("space")
    stage.wait(lambda: game.over)
    table = winners(stage.app.store.records, 4)
    assert (banner(stage), [winner.score for winner in table.entries()]) == (title, [game.score])
    stage.tap("x")  # after the victory, Winners waits for a key
    stage.wait(lambda: stage.app.dialog)
    stage.settle()
    stage.fill(stage.root.focus_get(), "Фишка [1]")
    stage.tap("Return")
    assert (
        [winner.name for winner in table.entries()]
        == [stage.app.players.current.name]
        == ["Фишка [1]"]
    )


def test_an_unfinished_game_is_there_paused_at_the_next_launch(open_game):
    stage = open_game("lines", NO_PAUSE)
    stage.tap("space")
    stage.wait(lambda: stage.app.mode.game.pair)
    stage.tap("Left")
    stage.choose("&Game", "E&xit")
    assert stage.closed
    stage.app.store.close()
    again = open_game("lines")
    assert (banner(again), state(again.app.mode.game)) == ("Pause", state(stage.app.mode.game))


def test_the_demo_plays_until_a_key_and_disturbs_nothing(stage):
    stage.tap("Return", "space", "Escape")
    own, records = stage.app.mode.game, stage.app.store.records
    before = state(own), records.get("PLRS"), records.get("LW04")
    stage.choose("&Game", "P&ractice and replays", "&Demo")
    stage.wait(lambda: stage.app.mode.game.moves and stage.app.mode.game is not own)
    assert "Demo\nPress any key" in texts(stage)
    stage.tap("space")
    assert (stage.app.mode.game, banner(stage)) == (own, "Pause")
    assert (state(own), records.get("PLRS"), records.get("LW04")) == before


def test_the_game_flag_deals_that_number_as_practice(open_game):
    stage = open_game("lines", game=7)
    assert str(stage.app.mode.game.well) == str(deal_level(7, 1, 4))
    assert stage.app.mode.game.pair == Game(seed=7).pair
    assert any(text.startswith("Practice\nGame 7\n") for text in texts(stage))


def test_the_music_board_has_its_four_buttons(stage):
    screen, player = stage.app.screen, stage.app.jukebox.player
    play_button, stop, previous, following = (b.item for b in screen.view.music.buttons.values())
    seen = []
    for button in (following, previous, previous):
        stage.click_item(screen, button)
        seen += [text for text in texts(stage) if text.startswith("Tune")]
    assert seen == ["Tune 2 of 3", "Tune 1 of 3", "Tune 3 of 3"]
    stage.click_item(screen, play_button)
    assert player.playing and stage.app.settings[MUSIC]
    stage.click_item(screen, stop)
    assert not player.playing and not stage.app.settings[MUSIC]


def test_music_that_was_playing_starts_and_the_board_names_a_tune_that_fails(open_game):
    stage = open_game("lines", "[lines]\nmusic = yes\n[music]\ntrack1 = gone.mp3")
    stage.wait(lambda: not stage.app.jukebox.player.playing)
    assert "gone.mp3: there is no such file or folder" in " ".join(texts(stage)).replace("\n", " ")


def pair_is_clear(stage):
    screen = stage.app.screen
    _, top, _, bottom = screen.bbox("banner")
    cells = screen.find_withtag("chip")
    chips = [screen.bbox(cells[8 * y + x]) for x, y in stage.app.mode.game.pair.chips]
    return all(bottom <= chip[1] or top >= chip[3] for chip in chips)


@pytest.mark.parametrize(("language", "scale"), [("en", 100), ("ru", 150)])
def test_the_pause_banner_never_hides_the_pair(open_game, language, scale):
    stage = open_game("lines", lang=language, scale=scale)
    for rows in ("B.......", "BG....RB " * 11):
        for row in range(15):
            put_on_screen(stage, game_with(rows, y=row, standing=True, seed=1))
            assert pair_is_clear(stage), row


def test_a_level_banner_keeps_out_of_the_way_of_the_falling_pair(open_game):
    stage = open_game("lines", NO_PAUSE, game=7)
    stage.tap("Escape")
    stage.app.switch(Solo(stage.app))
    game = stage.app.mode.game
    for _ in range(8):
        stage.app.act(lambda: game.act(Action.DOWN))
        assert banner(stage) == "Level 1" and pair_is_clear(stage)


def test_back_at_my_game_the_banner_is_off_my_pair(stage):
    for row in range(0, 14, 2):
        put_on_screen(stage, game_with("B.......", y=row, seed=1))
        stage.tap("Control-g", "7", "Return", "Return", "Escape")
        stage.choose("&Game", "&Back to my game")
        assert banner(stage) == "Pause" and pair_is_clear(stage), row


@pytest.mark.parametrize(
    ("rows", "standing", "outlines"),
    [
        ("...B.... ...G.... ...B....", False, {(3, 12): "r", (4, 15): "g"}),
        ("....B... ........ ...G.... ........ ....B...", False, {(3, 12): "r", (4, 10): "g"}),
        ("...B.... ........", True, {(3, 12): "r", (3, 13): "g"}),
    ],
)
def test_the_outline_shows_where_each_chip_comes_to_rest(open_game, rows, standing, outlines):
    stage = open_game("lines", "[lines]\nshow_landing = yes")
    game = game_with(rows, "rg", standing=standing, seed=1)
    put_on_screen(stage, game)
    taken = game.well.chips | game.pair.chips
    assert {cell: image for cell, image in drawn(stage).items() if cell not in taken} == {
        cell: str(chip_sprite(stage.app.look, Chip(colour), 2)) for cell, colour in outlines.items()
    }
    game.act(Action.DROP)
    assert {cell: str(game.well.chips[cell]) for cell in outlines} == outlines


@pytest.mark.parametrize("ends", ["before", "as it opens"])
@pytest.mark.parametrize(("key", "title"), [("F1", "Rules"), ("F2", "New game")])
def test_winners_wait_for_a_dialog_that_opens_as_the_game_ends(stage, key, title, ends):
    game = play(stage, ".RR.....", level=25)
    game.act(Action.DROP)
    game.spent_us = game.phase_us - 1  # the last flames die at the next look at the clock
    stage.app._clock_ms -= 1
    if ends == "before":
        stage.wait(lambda: game.over)
    stage.tap(key)
    fired = []
    stage.root.after(1600 if (key, ends) == ("F1", "as it opens") else 200, fired.append, True)
    stage.wait(lambda: fired)
    assert (game.won, stage.dialog.title) == (True, title)
    stage.tap("Return")
    stage.wait(lambda: stage.app.dialog, seconds=10)
    assert "Your game is No. 1" in stage.words()


@pytest.mark.parametrize("opened", ["a menu", "Winners"])
def test_winners_open_once_whatever_the_player_opens_first(stage, opened):
    game = play(stage, ".RR.....", level=25)
    stage.tap("space")
    stage.wait(lambda: game.over)
    if opened == "a menu":
        stage.find_in_menu("&Game", "P&ractice and replays", "&Demo")
    else:
        stage.tap("Control-r")
    stage.wait(lambda: stage.app.dialog, seconds=10)
    stage.tap("Escape")
    stage.wait(lambda: stage.timers() == 0)
    assert stage.app.dialog is None
