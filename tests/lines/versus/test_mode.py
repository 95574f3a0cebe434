"""Playing versus through the real window."""

from tkinter import ttk

import pytest

from common.audio.effect import Effect
from common.lines import snapshot
from common.lines.rules import Action
from common.lines.screen.sprites import chip_sprite
from common.lines.versus import mode as versus
from common.lines.versus.faces_view import portrait
from common.lines.versus.mode import COUNT_MS, COUNTS, VERDICT_MS, Step, Versus
from common.lines.versus.moods import Mood
from common.lines.versus.saved import Contestant, Terms, count_match, standings
from common.lines.well import Chip
from tools.scenes.lines_versus import SENDS_TWO, begin, set_round, wait

from ... import desktop

LEFT, RIGHT = Contestant(None, "Лиса", 1), Contestant(None, "", 1)
SNAIL = Contestant(1, "", 1)
WINS, IDLE = ".RR.....", "B......G"
FULL = "...G.... ...B.... " * 7 + "...R...."


@pytest.fixture
def stage(open_game):
    return open_game("lines")


def shown(stage, tag, option="text"):
    """What the canvas really shows under this tag."""
    screen, kind = stage.app.screen, "text" if option == "text" else "image"
    items = [n for n in screen.find_withtag(f"{tag} && !backing") if screen.type(n) == kind]
    values = (screen.itemcget(n, option) for n in items if screen.itemcget(n, "state") != "hidden")
    return [value for value in values if value]


def playing(stage, rows, right=RIGHT, rounds=3):
    play = set_round(rows, (None, right.strength))
    mode = begin(stage, Terms((LEFT, right), rounds), play)
    stage.tap("Return")
    wait(stage, COUNTS * COUNT_MS)
    return mode


def test_the_dialog_starts_the_chosen_match_and_remembers_it(stage):
    stage.choose("&Game", "&Versus")
    stage.fill(stage.controls(ttk.Entry)[0], " Лиса ")
    stage.fill(stage.controls(ttk.Spinbox)[1], "26")
    radios = stage.controls(ttk.Radiobutton)
    stage.click(radios[8])
    stage.click(radios[11])
    stage.tap("Return")
    assert "from 1 to 25" in stage.words() and stage.app.mode.is_own_game
    stage.fill(stage.controls(ttk.Spinbox)[1], "7")
    stage.tap("Return")
    terms = Terms((Contestant(None, "Лиса", 3), Contestant(3, "", 7)), 2)
    assert stage.app.mode.terms == Terms.remembered(stage.app.settings) == terms
    assert shown(stage, "name") == ["Лиса", "Owl"]
    assert [int(board.targets.text) for board in stage.app.screen.view.faces] == [10, 22]
    assert shown(stage, "cap") == ["←", "→", "↓", "↑", "Z", "Space"]
    stage.wait(lambda: not stage.timers())


def test_the_dialog_shows_the_matches_of_whichever_name_is_typed(stage):
    for name in "abcd":
        count_match(stage.app.store.records, name, 2, won=name == "a")
    stage.choose("&Game", "&Versus")
    assert "d 0 : 0 0 : 1 0 : 0" in stage.words() and "1 : 0" not in stage.words()
    stage.fill(stage.controls(ttk.Entry)[0], "A")
    assert "a 0 : 0 1 : 0 0 : 0" in stage.words()


def test_the_dialog_can_be_worked_from_the_keyboard(stage):
    stage.choose("&Game", "&Versus")
    stage.tap("Tab", "a", "Tab", "Tab", "Down", "Down", "Up", "Tab", "Tab", "Left", "Return")
    assert stage.app.mode.terms == Terms((Contestant(None, "a", 3), Contestant(2, "", 3)), 2)


def test_a_screen_built_anew_in_mid_play_is_whole(stage):
    mode = playing(stage, [IDLE, IDLE])
    stage.app.rescale(150)
    assert mode.step is Step.PLAYING and len(shown(stage, "cap")) == 12


def test_any_key_ends_the_fireworks(stage):
    playing(stage, [WINS, IDLE], rounds=1)
    stage.tap("e")
    for ms in (1000, VERDICT_MS, 1000):
        wait(stage, ms)
    assert stage.app.screen.find_withtag("fireworks")
    stage.tap("e")
    assert not stage.app.screen.find_withtag("fireworks") and "Victory!" in shown(stage, "banner")


def test_two_people_play_a_match_with_real_keys_held_at_the_same_time(stage, monkeypatch):
    desktop.shown_windows()  # skips where no keys can be sent
    monkeypatch.setattr(versus, "COUNT_MS", 20)
    monkeypatch.setattr(versus, "VERDICT_MS", 20)
    mode = Versus(stage.app, Terms((LEFT, RIGHT), 2))
    stage.app.switch(mode)

    def play_round(rows):
        monkeypatch.setattr(versus, "Round", lambda *_details, **_more: set_round(rows))
        if not mode.play.over:
            mode.take_round(set_round(rows))
        desktop.tap("Return")
        stage.wait(lambda: mode.step is Step.PLAYING)
        return mode.play.games

    left, right = play_round(["..RR....", IDLE])
    with desktop.holding("a"), desktop.holding("Right"):
        desktop.tap("w", "w", "Up", "Up")  # on most systems this ends the system's own repeats
        stage.wait(lambda: (left.pair.x, right.pair.x) == (0, 6))
    desktop.tap("e")
    stage.wait(lambda: mode.step is Step.ENDED)
    assert shown(stage, "tally") == ["1 : 0"] and right.moves == 0

    left, right = play_round([IDLE, "....RR.."])
    with desktop.holding("Right"):
        with desktop.holding("d"):
            stage.wait(lambda: left.pair.x > 3)
        with desktop.holding("a"):  # the left person's release has not stopped the right one's key
            stage.wait(lambda: (left.pair.x, right.pair.x) == (0, 6))
    with desktop.holding("Down"):
        stage.wait(lambda: mode.step is Step.ENDED)
    assert shown(stage, "tally") == ["1 : 1"]

    left, right = play_round([IDLE, WINS])
    with desktop.holding("s"), desktop.holding("Down"):
        stage.wait(lambda: left.moves and mode.match.over)
    assert mode.match.winner == 1 and shown(stage, "tally") == ["1 : 2"]
    assert standings(stage.app.store.records) == []


def test_an_attack_flies_waits_and_enters(stage, sounds):
    mode = playing(stage, [SENDS_TWO, IDLE])
    red = str(chip_sprite(stage.app.look, Chip("r")))
    stage.tap("e")
    while not mode.play.waiting[1]:
        wait(stage, 20)
    wait(stage, 200)
    assert shown(stage, "missile", "image").count(red) == 2
    assert shown(stage, "waiting1", "image") == []
    assert shown(stage, "face", "image") == [
        str(portrait(stage.app.look, side, None, mood))
        for side, mood in enumerate((Mood.GLEEFUL, Mood.WORRIED))
    ]
    wait(stage, 500)
    assert not stage.app.screen.find_withtag("missile")
    assert shown(stage, "waiting1", "image") == [red, red]
    stage.tap("period")
    wait(stage, 600)
    assert shown(stage, "waiting1", "image") == []
    attacks = [effect for effect, _step in sounds if effect.name.startswith("ATTACK")]
    assert attacks == [Effect.ATTACK_SENT, Effect.ATTACK_RECEIVED]


def test_cancelled_chips_stay_until_they_are_hit_and_then_burst(stage):
    mode = playing(stage, [SENDS_TWO, SENDS_TWO])
    red = str(chip_sprite(stage.app.look, Chip("r")))
    stage.tap("e")
    wait(stage, 1500)
    stage.tap("period")
    while mode.play.waiting[1]:
        wait(stage, 20)
    wait(stage, 200)
    assert shown(stage, "waiting1", "image") == [red, red] and shown(stage, "missile", "image")
    wait(stage, 460)
    flames = shown(stage, "waiting1", "image")
    assert len(flames) == 2 and red not in flames
    wait(stage, 300)
    assert shown(stage, "waiting0", "image") == shown(stage, "waiting1", "image") == []


def test_a_pause_stops_both_sides_and_ends_with_a_countdown(stage, monkeypatch):
    monkeypatch.setattr(versus, "COUNT_MS", 20)
    mode = Versus(stage.app, Terms((LEFT, SNAIL), 1))
    stage.app.switch(mode)
    stage.tap("Return")
    stage.wait(lambda: mode.play.time_us)
    stage.tap("Escape", "Escape", "Left")
    stage.wait(lambda: not stage.timers())
    assert shown(stage, "banner").count("Pause") == 2 and mode.game.pair.x == 3
    monkeypatch.setattr(versus, "COUNT_MS", 60_000)
    paused_at = mode.play.time_us
    stage.tap("p")
    assert shown(stage, "banner") == ["3", "Get ready"] * 2 and mode.play.time_us == paused_at


def test_a_key_held_through_the_countdown_steers_from_the_start(stage):
    mode = begin(stage, Terms((LEFT, RIGHT), 1))
    stage.tap("Return")
    stage.key("KeyPress", "a")
    stage.key("KeyPress", "Right")
    stage.tap("e")
    wait(stage, COUNTS * COUNT_MS)
    wait(stage, 300)
    assert [(game.pair.x, game.moves) for game in mode.play.games] == [(0, 0), (6, 0)]


@pytest.mark.parametrize(
    ("rows", "counts", "sound", "title"),
    [(WINS, (1, 0), Effect.ABSOLUTE_VICTORY, "Victory!"), (FULL, (0, 1), Effect.LOSS, "Defeat")],
)
def test_a_match_against_the_computer_is_counted_once(stage, sounds, rows, counts, sound, title):
    mode = playing(stage, [rows, IDLE], SNAIL, rounds=1)
    stage.tap("space")
    wait(stage, 1400)
    stage.tap("Return", "Escape", "space")  # fingers that have not yet stopped
    assert stage.app.mode is mode and title in shown(stage, "banner")
    wait(stage, VERDICT_MS)
    wait(stage, 1000)
    assert bool(stage.app.screen.find_withtag("fireworks")) == (title == "Victory!")
    assert [(s.name, s.against(1)) for s in standings(stage.app.store.records)] == [
        ("Лиса", counts)
    ]
    endings = (Effect.ABSOLUTE_VICTORY, Effect.LOSS, Effect.LEVEL_CLEARED)
    assert [effect for effect, _step in sounds if effect in endings] == [sound]
    stage.tap("Return")
    assert shown(stage, "tally") == ["0 : 0"] and mode.step is Step.COUNTING
    assert not stage.app.screen.find_withtag("fireworks")


def test_two_equal_computers_draw_their_match(stage, monkeypatch):
    monkeypatch.setattr(versus, "Round", lambda *_details, **_more: set_round([WINS] * 2, (4, 4)))
    begin(stage, Terms((Contestant(4, "", 1),) * 2, 3))
    titles = []
    for _round in range(3):
        stage.tap("Return")
        for ms in (COUNTS * COUNT_MS, 20_000, VERDICT_MS):
            wait(stage, ms)
        titles.append(shown(stage, "banner")[0])
    assert titles == ["Draw", "Draw", "Match drawn"]
    stage.tap("Escape")
    assert stage.app.mode.is_own_game


def test_a_slip_keeps_the_match_and_leaving_finds_the_solo_game_untouched(stage):
    stage.tap("Return", "Left", "space", "Escape")
    own = stage.app.mode.game
    before = snapshot.to_bytes(own)
    stage.choose("&Game", "&Versus")
    stage.tap("Return")
    mode = stage.app.mode
    mode.play.advance(500)
    stage.choose("&Game", "W&atch", "&Demo")
    stage.tap("space")
    assert stage.app.mode is mode
    for key in ("F2", "Control-g"):
        stage.tap(key)
        assert "0 : 0" in stage.words()
        stage.tap("Return")
        assert stage.app.mode is mode and not stage.app.dialog
    stage.choose("&Game", "&Back to my game")
    stage.click_text("&Yes")
    assert stage.app.mode.game is own and snapshot.to_bytes(own) == before
    assert not stage.app.mode.running and standings(stage.app.store.records) == []


def test_a_new_language_disturbs_nothing_and_rounds_leak_nothing(stage):
    mode = playing(stage, [SENDS_TWO, IDLE])
    stage.tap("e")
    wait(stage, 1500)
    stage.choose("&View", "&Language", "Русский")
    assert shown(stage, "name") == ["Лиса", "Игрок 2"]
    assert len(shown(stage, "waiting1", "image")) == 2
    items = []
    for _round in range(2):
        mode.take_round(set_round([WINS, IDLE]))
        mode.step = Step.PLAYING
        mode.game.act(Action.DROP)
        wait(stage, 1500)
        items.append(len(stage.app.screen.find_all()))
    assert mode.match.wins == [2, 0] and items[0] == items[1]


def test_a_long_name_gives_way_to_many_waiting_chips(stage):
    mode = begin(stage, Terms((Contestant(None, "Щ" * 32, 1), RIGHT), 1))
    mode.game.waiting = "rgbrgbr"
    wait(stage, 0)
    screen = stage.app.screen
    (rest,) = screen.find_withtag("rest0 && !backing")
    assert screen.itemcget(rest, "text") == "+3" and len(shown(stage, "waiting0", "image")) == 4
    assert screen.bbox(screen.find_withtag("name && !backing")[0])[2] < screen.bbox(rest)[0]
