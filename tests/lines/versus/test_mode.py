"""Playing versus through the real window."""

from tkinter import ttk

import pytest

from common.audio.effect import Effect
from common.lines import snapshot
from common.lines.rules import Action
from common.lines.screen.sprites import chip_sprite
from common.lines.settings import MIN_RUN
from common.lines.versus import mode as versus
from common.lines.versus.faces_view import portrait
from common.lines.versus.mode import COUNT_MS, COUNTS, VERDICT_MS, Step, Versus
from common.lines.versus.moods import Mood
from common.lines.versus.results_saved import LADDER, highest_beaten
from common.lines.versus.rules import VersusRound
from common.lines.versus.saved import Contestant, Terms
from common.lines.well import Chip
from common.players.choice_view import PlayerChoice
from common.players.roster import Players
from common.settings import ANIMATIONS
from common.ui.widgets.drop_down import DropDown
from tools.scenes.lines_versus import FULL, SENDS_THREE, WINS, begin, set_round, wait, watch

from ... import desktop

IDLE = "B......G"


@pytest.fixture
def stage(open_game):
    stage = open_game("lines")
    stage.app.choose_player(stage.app.players.add("Лиса"))
    return stage


def shown(stage, tag, option="text"):
    """What the canvas really shows under this tag."""
    screen, kind = stage.app.screen, "text" if option == "text" else "image"
    items = [n for n in screen.find_withtag(f"{tag} && !backing") if screen.type(n) == kind]
    values = (screen.itemcget(n, option) for n in items if screen.itemcget(n, "state") != "hidden")
    return [value for value in values if value]


def free_match(stage, rung=None, rounds=3):
    players = stage.app.players
    sides = Contestant(None, players.current, 1), Contestant(rung, players.named(""), 1)
    return Terms(sides, rounds)


def playing(stage, rows, rung=None, rounds=3, terms=None):
    terms = terms or free_match(stage, rung, rounds)
    mode = begin(stage, terms, set_round(rows, (None, terms.sides[1].rung)))
    stage.tap("Return")
    wait(stage, COUNTS * COUNT_MS)
    return mode


def on_ladder(stage, rung, rows=(IDLE, IDLE)):
    """The deciding round of a ladder match."""
    mode = playing(stage, rows, terms=Terms.on_ladder(stage.app.players.current, rung))
    mode.match.add(0)
    mode.match.add(1)
    return mode


def finish(stage):
    stage.tap("space")
    for ms in (1400, VERDICT_MS, 10_000):
        wait(stage, ms)


def pick(stage, drop_down, text):
    """Choose an entry of a drop-down list with the keys."""
    drop_down.focus_set()
    stage.update()
    stage.key("KeyPress", "Down")
    stage.wait(lambda: stage.focused.endswith("popdown.f.l"))
    for key in ("Control-Home", *["Down"] * drop_down["values"].index(text), "Return"):
        stage.key("KeyPress", key)
    stage.update()
    stage.settle()


def test_versus_opens_on_the_ladder_above_the_highest_rung_beaten(stage):
    stage.app.settings[MIN_RUN] = 3
    Terms.on_ladder(stage.app.players.current, 3).save_result(winner=0)
    stage.choose("&Game", "&Versus")
    assert "Sailor Frog Rung 4 of 12" in stage.words()
    stage.tap("Left")
    assert "Racing Snail" in stage.words() and "won: 1, lost: 0" in stage.words()
    stage.tap("Down", "Up", "Up", "Return")
    assert shown(stage, "name") == ["Лиса", "Wizard Owl"]
    assert [int(board.targets.text) for board in stage.app.screen.view.faces] == [16, 16]
    assert stage.app.mode.game.min_run == 4 and stage.app.mode.match.rounds_to_win == 2
    assert shown(stage, "cap") == ["←", "→", "↓", "↑", "Z", "Space"]
    stage.wait(lambda: not stage.timers())


def test_each_player_has_a_ladder_of_their_own(stage):
    Terms.on_ladder(stage.app.players.add("Bob"), 6).save_result(winner=0)
    stage.choose("&Game", "&Versus")
    assert "Rung 1 of 12" in stage.words()
    pick(stage, stage.controls(PlayerChoice)[0], "Bob")
    assert "Rung 7 of 12" in stage.words()
    stage.click_text("12")
    stage.tap("Return")
    assert shown(stage, "name") == ["Bob", "Dragon King"]


def test_a_win_offers_the_next_rung_and_a_loss_a_rematch(stage):
    on_ladder(stage, 3, [WINS, IDLE])
    finish(stage)
    assert "Enter: next rung, Sailor Frog" in " ".join(shown(stage, "banner"))
    stage.tap("Return")
    assert shown(stage, "name")[1] == "Sailor Frog" and shown(stage, "tally") == ["0 : 0"]
    on_ladder(stage, 4, [FULL, IDLE])
    finish(stage)
    assert "Enter: rematch" in shown(stage, "banner")
    assert "Sailor Frog wins!" in shown(stage, "banner") and "Esc: pause" not in shown(
        stage, "middle"
    )
    assert LADDER.all(stage.app.players.current) == {3: (1, 0), 4: (0, 1)}


def test_a_player_who_is_removed_during_a_match_stays_removed(stage):
    players = stage.app.players
    sides = Contestant(None, players.current, 1), Contestant(None, players.add("Bob"), 1)
    mode = playing(stage, [WINS, IDLE], terms=Terms(sides, 1))
    stage.choose("&Game", "P&layers")
    stage.tap("Up")
    stage.click_text("&Remove…")
    stage.click_text("&Yes")
    stage.tap("Escape", "Return")
    wait(stage, COUNTS * COUNT_MS)
    stage.tap("e")
    wait(stage, 1400)
    assert mode.terms.results(0) == (1, 0)
    assert [player.name for player in players.listed()] == ["Лиса"]


def test_the_top_of_the_ladder_is_crowned(stage):
    on_ladder(stage, 12, [WINS, IDLE])
    finish(stage)
    assert "Champion!" in shown(stage, "banner")
    crowned = portrait(stage.app.look, None, Mood.WON, crowned=True)
    assert shown(stage, "face", "image")[0] == str(crowned)
    stage.tap("Return")
    assert "Champion!" in stage.words() and "Rung 12 of 12" in stage.words()


@pytest.mark.parametrize(
    "leave",
    [
        lambda stage: stage.tap("F2"),
        lambda stage: stage.choose("&Game", "&Back to my game"),
        lambda stage: stage.choose("&Game", "&Versus"),
        lambda stage: stage.app.choose_player(stage.app.players.add("Bob")),
    ],
)
def test_giving_up_is_one_loss_by_any_way(stage, leave):
    player = stage.app.players.current
    on_ladder(stage, 2)
    leave(stage)
    assert "It will count as a loss." in stage.words()
    stage.tap("Return")
    assert LADDER.all(player) == {}
    leave(stage)
    stage.click_text("&Yes")
    stage.app.go_back()
    assert [LADDER.all(one) for one in stage.app.players.listed() if LADDER.all(one)] == [
        LADDER.all(player)
    ]
    assert LADDER.all(player) == {2: (0, 1)}


def test_exiting_in_a_match_saves_the_loss(stage, open_store):
    on_ladder(stage, 2)
    stage.tap("Control-q")
    stage.click_text("&Yes")
    stage.wait(lambda: stage.closed)
    assert LADDER.all(Players(open_store()).named("Лиса")) == {2: (0, 1)}


def test_a_match_that_has_not_begun_is_left_freely(stage):
    begin(stage, Terms.on_ladder(stage.app.players.current, 2))
    stage.choose("&Game", "&Back to my game")
    assert stage.app.mode.is_own_game and LADDER.all(stage.app.players.current) == {}


def test_the_free_match_dialog_starts_the_chosen_match_and_remembers_it(stage):
    stage.choose("&Game", "&Versus")
    stage.click_text("&Free match…")
    stage.fill(stage.controls(ttk.Spinbox)[1], "26")
    pick(stage, stage.controls(DropDown)[1], "8. Professor Owl")
    stage.click_text("Furious")
    stage.tap("Return")
    assert "from 1 to 25" in stage.words() and stage.app.mode.is_own_game
    stage.fill(stage.controls(ttk.Spinbox)[1], "7")
    stage.tap("Return")
    terms = stage.app.mode.terms
    assert terms == Terms.remembered(stage.app.settings, stage.app.players)
    assert shown(stage, "name") == ["Лиса", "Professor Owl"]
    assert [(game.well.targets, game.row_ms) for game in stage.app.mode.play.games] == [
        (16, 200),
        (22, 200),
    ]


def test_a_friend_is_added_from_the_list_and_the_tally_is_kept(stage):
    stage.choose("&Game", "&Versus")
    stage.click_text("&Free match…")
    stage.click_text("1")
    pick(stage, stage.controls(PlayerChoice)[1], "New player…")
    stage.tap("Escape")
    pick(stage, stage.controls(PlayerChoice)[1], "New player…")
    stage.tap("b", "o", "b", "Return", "Return")
    assert shown(stage, "name") == ["Лиса", "bob"]
    playing(stage, [WINS, IDLE], terms=stage.app.mode.terms)
    stage.tap("e")
    wait(stage, 1400)
    stage.choose("&Game", "&Versus")
    assert "Лиса 1 : 0 bob" in stage.words()
    assert stage.app.players.current.name == "Лиса" and not highest_beaten(
        stage.app.players.current
    )


@pytest.mark.parametrize(
    ("rows", "left", "right"),
    [
        (WINS, "Лиса wins the round All targets are burnt", "Round lost Лиса burnt all the"),
        (FULL, "Round lost No room at the top", "Sleepy Snail wins the round Лиса had no room"),
    ],
)
def test_the_banners_give_the_true_reason(stage, rows, left, right):
    playing(stage, [rows, IDLE], rung=1)
    finish(stage)
    text = " ".join(shown(stage, "banner"))
    assert left in text and right in text and "Targets left" not in text


def test_the_keys_give_way_to_the_fight_after_the_first_round_but_return_in_a_pause(stage):
    mode = playing(stage, [SENDS_THREE, IDLE])
    assert len(shown(stage, "cap")) == 12 and not shown(stage, "count")
    mode.match.add(0)
    stage.tap("e")
    wait(stage, 1500)
    assert shown(stage, "count") == ["0", "3", "0", "0", "0", "0", "0", "3"]
    assert not shown(stage, "cap")
    stage.tap("Escape")
    assert len(shown(stage, "cap")) == 12


def test_the_tally_adds_up_and_matches_the_trays_in_every_frame(stage):
    mode = watch(stage, VersusRound((9, 9), seed=1999, rungs=(9, 8), speed=4))
    while not mode.play.over and not all(map(all, mode.play.totals)):
        wait(stage, 250)
        counts = [int(text) for text in shown(stage, "count")]
        for side in (0, 1):
            total, cancelled, landed, waiting = counts[side::2]
            rest = sum(map(int, shown(stage, f"rest{side}")))
            assert total == cancelled + landed + waiting
            assert waiting == len(shown(stage, f"waiting{side}", "image")) + rest
    assert any(totals.cancelled for totals in mode.play.totals)


def test_an_attack_that_only_cancels_is_not_announced_as_sent(stage):
    mode = playing(stage, [SENDS_THREE, SENDS_THREE])
    stage.tap("e")
    wait(stage, 2000)
    stage.tap("l")
    while mode.play.waiting[1]:
        wait(stage, 20)
        assert not shown(stage, "wave")
    wait(stage, 600)
    assert shown(stage, "note1") == ["Cancelled 3"]


def test_a_second_person_is_offered_another_listed_player(stage):
    stage.app.players.add("Bob")
    stage.choose("&Game", "&Versus")
    stage.click_text("&Free match…")
    assert [choice.get() for choice in stage.controls(PlayerChoice)] == ["Лиса", "Bob"]


def test_the_field_shows_the_chips_sent_and_no_points(stage):
    mode = playing(stage, [SENDS_THREE, IDLE])
    stage.tap("e")
    while not mode.game.wave:
        wait(stage, 20)
    texts = shown(stage, "!dialog")
    assert "Sends 3" in texts and not [text for text in texts if text.startswith("+")]


def test_without_animations_nothing_flies(stage):
    stage.choose("&View", "&Animations")
    assert not stage.app.settings[ANIMATIONS]
    mode = playing(stage, [SENDS_THREE, IDLE])
    stage.tap("e")
    while not mode.play.waiting[1]:
        wait(stage, 20)
    assert len(shown(stage, "waiting1", "image")) == 3 and not shown(stage, "missile", "image")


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
    assert not stage.app.screen.find_withtag("fireworks") and "Лиса wins!" in shown(stage, "banner")


def test_two_people_play_a_match_with_real_keys_held_at_the_same_time(stage, monkeypatch):
    desktop.shown_windows()  # skips where no keys can be sent
    monkeypatch.setattr(versus, "COUNT_MS", 20)
    monkeypatch.setattr(versus, "VERDICT_MS", 20)
    mode = Versus(stage.app, free_match(stage, rounds=2))
    stage.app.switch(mode)

    def play_round(rows):
        monkeypatch.setattr(versus, "VersusRound", lambda *_details, **_more: set_round(rows))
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
    assert mode.terms.results(0) == (0, 1)


def test_an_attack_flies_waits_and_enters(stage, sounds):
    mode = playing(stage, [SENDS_THREE, IDLE])
    red = str(chip_sprite(stage.app.look, Chip("r")))
    stage.tap("e")
    while not mode.play.waiting[1]:
        wait(stage, 20)
    wait(stage, 200)
    assert shown(stage, "missile", "image").count(red) == 3
    assert shown(stage, "waiting1", "image") == []
    assert shown(stage, "face", "image") == [
        str(portrait(stage.app.look, None, mood, side))
        for side, mood in enumerate((Mood.GLEEFUL, Mood.WORRIED))
    ]
    wait(stage, 500)
    assert not stage.app.screen.find_withtag("missile")
    assert shown(stage, "waiting1", "image") == [red] * 3
    patient = stage.app.screen.itemcget("tray1", "fill")
    stage.tap("l")
    wait(stage, 600)
    assert shown(stage, "waiting1", "image") == [red] * 3
    assert stage.app.screen.itemcget("tray1", "fill") != patient
    stage.tap("Right", "Right", "l")
    wait(stage, 600)
    assert shown(stage, "waiting1", "image") == []
    attacks = [effect for effect, _step in sounds if effect.name.startswith("ATTACK")]
    assert attacks == [Effect.ATTACK_SENT, Effect.ATTACK_RECEIVED]


def test_cancelled_chips_stay_until_they_are_hit_and_then_burst(stage):
    mode = playing(stage, [SENDS_THREE, SENDS_THREE])
    red = str(chip_sprite(stage.app.look, Chip("r")))
    stage.tap("e")
    wait(stage, 1500)
    stage.tap("l")
    while mode.play.waiting[1]:
        wait(stage, 20)
    wait(stage, 200)
    assert shown(stage, "waiting1", "image") == [red] * 3 and shown(stage, "missile", "image")
    wait(stage, 480)
    assert shown(stage, "note1") == ["Cancelled 3"]
    flames = shown(stage, "waiting1", "image")
    assert len(flames) == 3 and red not in flames
    wait(stage, 300)
    assert shown(stage, "waiting0", "image") == shown(stage, "waiting1", "image") == []


def test_a_pause_stops_both_sides_and_ends_with_a_countdown(stage, monkeypatch):
    monkeypatch.setattr(versus, "COUNT_MS", 20)
    mode = Versus(stage.app, free_match(stage, rung=1))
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
    mode = begin(stage, free_match(stage))
    stage.tap("Return")
    stage.key("KeyPress", "a")
    stage.key("KeyPress", "Right")
    stage.tap("e")
    wait(stage, COUNTS * COUNT_MS)
    wait(stage, 300)
    assert [(game.pair.x, game.moves) for game in mode.play.games] == [(0, 0), (6, 0)]


@pytest.mark.parametrize(
    ("rows", "counts", "sound", "title"),
    [(WINS, (1, 0), Effect.ABSOLUTE_VICTORY, "Лиса wins!"), (FULL, (0, 1), Effect.LOSS, "Defeat")],
)
def test_a_match_against_the_computer_is_counted_once(stage, sounds, rows, counts, sound, title):
    mode = playing(stage, [rows, IDLE], rung=1, rounds=1)
    stage.tap("space")
    wait(stage, 1400)
    stage.tap("Return", "Escape", "space")  # fingers that have not yet stopped
    assert stage.app.mode is mode and title in shown(stage, "banner")
    wait(stage, VERDICT_MS)
    wait(stage, 1000)
    assert bool(stage.app.screen.find_withtag("fireworks")) == (title == "Лиса wins!")
    assert mode.terms.results(0) == counts
    endings = (Effect.ABSOLUTE_VICTORY, Effect.LOSS, Effect.LEVEL_CLEARED)
    assert [effect for effect, _step in sounds if effect in endings] == [sound]
    stage.tap("Return")
    assert shown(stage, "tally") == ["0 : 0"] and mode.step is Step.COUNTING
    assert not stage.app.screen.find_withtag("fireworks")


def test_three_drawn_rounds_draw_the_match(stage, monkeypatch):
    monkeypatch.setattr(versus, "VersusRound", lambda *_details: set_round([WINS] * 2))
    terms = free_match(stage)
    begin(stage, terms)
    titles = []
    for _round in range(3):
        stage.tap("Return")
        for ms in (COUNTS * COUNT_MS, 20_000, VERDICT_MS):
            wait(stage, ms)
        titles.append(shown(stage, "banner")[0])
    assert titles == ["Draw", "Draw", "Match drawn"] and terms.results(0) == (0, 0)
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
    stage.choose("&Game", "P&ractice and replays", "&Demo")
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
    assert not stage.app.mode.running


def test_a_new_language_disturbs_nothing_and_rounds_leak_nothing(stage):
    mode = playing(stage, [SENDS_THREE, IDLE])
    stage.tap("e")
    wait(stage, 1500)
    stage.choose("&View", "&Language", "Русский")
    assert shown(stage, "name") == ["Лиса", "Аноним"]
    assert len(shown(stage, "waiting1", "image")) == 3
    items = []
    for _round in range(2):
        mode.take_round(set_round([WINS, IDLE]))
        mode.step = Step.PLAYING
        mode.game.act(Action.DROP)
        wait(stage, 1500)
        items.append(len(stage.app.screen.find_all()))
    assert mode.match.wins == [2, 0] and items[0] == items[1]


def test_a_long_name_gives_way_to_many_waiting_chips(stage):
    stage.app.choose_player(stage.app.players.add("Щ" * 32))
    playing(stage, [IDLE, "B....... rrr..rrr"])
    stage.tap("l")
    for ms in (600, 2000):
        wait(stage, ms)
    screen = stage.app.screen
    (rest,) = screen.find_withtag("rest0 && !backing")
    assert screen.itemcget(rest, "text") == "+1" and len(shown(stage, "waiting0", "image")) == 4
    assert screen.bbox(screen.find_withtag("name && !backing")[0])[2] < screen.bbox(rest)[0]
