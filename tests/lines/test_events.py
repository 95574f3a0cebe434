from copy import deepcopy
from random import Random

import pytest

from common.lines import events as e, snapshot
from common.lines.bot.paced_player import PacedBot
from common.lines.rules import Action, Game

from .play import game_with, heard, letters, only, settle, whole_state


def test_steering_is_reported_with_its_time_and_a_blocked_key_is_not():
    game = game_with("B.......", x=1)
    events = heard(game)
    game.advance(10)
    game.act(Action.LEFT)
    moved = game.pair
    game.act(Action.LEFT)
    game.advance(800)
    fallen = game.pair
    game.act(Action.ROTATE_BACK)
    assert [(type(event), *event) for event in events] == [
        (e.Acted, 10_000, Action.LEFT),
        (e.Stepped, 10_000, moved, True),
        (e.Stepped, 800_000, fallen, False),
        (e.Acted, 810_000, Action.ROTATE_BACK),
        (e.Turned, 810_000, game.pair, True),
    ]


def test_a_drop_a_chain_and_a_cleared_level_are_reported_in_order():
    game = game_with("G....... rrr..... Gbgb.... Ggbg.... Gbgb....", pair="rb")
    events = heard(game)
    game.act(Action.DROP)
    game.advance(1300)
    assert [type(event) for event in events] == [
        *(e.Acted, e.Dropped, e.Landed, e.WaveBurnt, e.WaveBurnt),
        *(e.CameToRest, e.LevelCleared, e.LevelBegan, e.PairAppeared),
    ]
    _, dropped, _, first, second, rest, cleared, began, appeared = events
    assert (dropped.start.y, dropped.end.y) == (0, 12)
    assert (first.number, first.points, "".join(map(str, first.chips.values()))) == (1, 40, "rrrr")
    assert (second.number, set(second.chips)) == (2, {(0, y) for y in range(12, 16)})
    assert (rest.headroom, cleared[1:], began.level) == (13, (1, 1, 80), 2)
    assert appeared.time_us == rest.time_us + 200_000


def test_each_level_counts_its_own_moves_and_points():
    demo = PacedBot(Game(23, min_run=3, seed=5))
    events = heard(demo.game)
    demo.advance(10**7)
    levels = only(e.LevelCleared, events)
    assert [cleared.level for cleared in levels] == [23, 24, 25]
    assert sum(cleared.moves for cleared in levels) == demo.game.moves
    assert sum(cleared.points for cleared in levels) == demo.game.score
    assert events[-1] == e.GameEnded(demo.game.time_us, True, ())


def test_a_loss_names_the_blocked_cells():
    game = game_with("....G... " + "........ " * 14)
    events = heard(game)
    game.act(Action.DROP)
    settle(game)
    assert events[-1][1:] == (False, ((4, 0),))


def test_events_do_not_depend_on_how_time_is_cut():
    random = Random(1)
    long, short = Game(9, 3, seed=3), Game(9, 3, seed=3)
    long_events, short_events = heard(long), heard(short)
    while not long.over:
        action, steps = random.choice(list(Action)), random.choices(range(150), k=6)
        long.act(action)
        short.act(action)
        long.advance(sum(steps))
        for ms in steps:
            short.advance(ms)
    assert only(e.WaveBurnt, long_events) and long_events == short_events


def test_a_listener_can_save_the_game_at_any_event():
    demo, saved = PacedBot(Game(min_run=3, seed=2)), []
    demo.game.listen(lambda event: saved.append(snapshot.to_bytes(demo.game)))
    demo.advance(30_000)
    assert len({snapshot.from_bytes(data).phase for data in saved}) == 4


def test_a_game_keeps_no_events():
    game = Game(seed=1)
    game.advance(10**6)
    assert game.lost and game._unreported == ()


@pytest.mark.parametrize("duplicate", [Game.copy, deepcopy])
def test_a_copy_goes_its_own_way_unheard(duplicate):
    game = Game(seed=1)
    game.advance(5000)
    events, before, twin = heard(game), whole_state(game), duplicate(game)
    assert whole_state(twin) == before
    twin.act(Action.DROP)
    assert (events, whole_state(game)) == ([], before)


def test_a_restored_game_is_as_it_was_and_says_so():
    game = Game(seed=1)
    moment, before = game.moment(), whole_state(game)
    game.advance(10**6)
    events = heard(game)
    game.restore(moment)
    game.unlisten(events.append)
    assert whole_state(game) == before
    game.act(Action.DROP)
    assert [type(event) for event in events] == [e.Restored]


@pytest.mark.parametrize("standing", [False, True])
@pytest.mark.parametrize(("x", "y"), [(3, 0), (3, 5), (6, 5), (0, 13)])
def test_a_turn_back_takes_the_same_cells_with_the_chips_exchanged(x, y, standing):
    forward, back = (game_with(".B......", x=x, y=y, standing=standing) for _ in range(2))
    forward.act(Action.ROTATE)
    back.act(Action.ROTATE_BACK)
    assert back.pair.standing != standing
    assert letters(back) == {c: {"r": "g", "g": "r"}[v] for c, v in letters(forward).items()}
