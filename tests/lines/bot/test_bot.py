import random
from itertools import count

import pytest

from common.lines.bot import Bot, best_place
from common.lines.bot.bitboard import Sketch
from common.lines.bot.steering import follow, routes
from common.lines.events import Landed
from common.lines.levels import MIN_RUNS, deal_pair
from common.lines.rules import Action, Game
from common.lines.well import COLOURS, HEIGHT, WIDTH, Chip, Well

from ..play import game_with, heard, only, settle, state


def place_pair(game, bot, ms_per_key=0):
    """Let the bot land one pair. Returns its keys."""
    keys, moves = [], game.moves
    while game.moves == moves:
        keys.append(bot.next_action(game))
        game.act(keys[-1])
        assert len(keys) < 60, f"the bot dithers over\n{game.well}"
        if game.pair:
            game.advance(ms_per_key)
    settle(game)
    return keys


def play(game, bot, pairs, ms_per_key=0):
    keys = []
    while game.moves < pairs and not game.over:
        keys += place_pair(game, bot, ms_per_key)
        while not (game.pair or game.over):
            game.advance(50)
    return keys


def cluttered_game(rng):
    """A field at rest, of any height and full of holes."""
    min_run, density = rng.choice(MIN_RUNS), rng.uniform(0.2, 0.95)
    well = Well({(0, HEIGHT - 1): Chip("r", target=True)})
    for x in range(WIDTH):
        for y in range(rng.randint(1 if x in (3, 4) else 0, 12), HEIGHT - 1):
            if rng.random() < density:
                well.chips[x, y] = Chip(rng.choice(COLOURS), rng.random() < 0.4)
                if well.in_run((x, y), min_run):
                    del well.chips[x, y]
    return Game(rng.randint(1, 25), min_run, rng.randrange(10**6), well)


@pytest.mark.parametrize(
    "rows",
    [
        pytest.param("RRR.....", id="row"),
        pytest.param(".......R .......R .......R", id="column"),
        pytest.param("..Rb.... .Rgg.... Rgbb....", id="diagonal"),
        pytest.param("bgbg.... RRR.....", id="under a ledge"),
    ],
)
def test_it_burns_the_last_targets_when_one_move_does_it(rows):
    game = game_with(rows, pair="rg")
    place_pair(game, Bot())
    assert game.well.targets == 0


def test_it_sets_off_a_second_wave_to_reach_a_target():
    game = game_with("G....... rrr..... Gbgb.... Ggbg.... Gbgb....", pair="rb")
    place_pair(game, Bot())
    assert game.well.targets == 0


def test_it_keeps_the_entrance_clear():
    game = game_with(" ".join(["...RG...", "...GB...", "...BR..."] * 5), pair="rg", min_run=6)
    place_pair(game, Bot())
    assert not game.lost


def test_it_drops_a_pair_that_cannot_move():
    game = game_with("..B..B.. ..GRGB.. " + "........ " * 14)
    assert Bot().next_action(game) is Action.DROP


def test_it_waits_while_no_pair_is_in_play():
    game = Game(seed=1)
    game.act(Action.DROP)
    assert Bot().next_action(game) is None


@pytest.mark.parametrize("min_run", MIN_RUNS)
def test_it_clears_the_first_level_briskly_with_no_time_passing(min_run):
    game = Game(min_run=min_run, seed=11)
    bot = Bot()
    while game.well.targets:
        assert game.moves < 15 * (min_run - 2)
        game.advance(0 if game.pair else 200)
        place_pair(game, bot)


def test_it_leaves_the_game_as_it_is():
    game, bot = Game(level=20, seed=3), Bot()
    while game.moves < 10:
        before = state(game)
        action = bot.next_action(game)
        assert state(game) == before
        game.act(action)
        game.advance(100)


def test_games_that_look_the_same_get_the_same_keys():
    for seed in range(10):
        game = Game(level=15, seed=seed)
        shown = (game.pair, game.next_pair)
        other = next(n for n in count(100) if (deal_pair(n, 0), deal_pair(n, 1)) == shown)
        twin = Game(level=15, seed=other, well=game.well)
        assert place_pair(game, Bot()) == place_pair(twin, Bot())


def test_a_bot_taken_from_the_middle_of_another_game_plays_like_a_new_one():
    used = Bot()
    for seed in range(5):
        used.next_action(Game(level=10, seed=seed + 50))
        assert play(Game(10, seed=seed), used, 3) == play(Game(10, seed=seed), Bot(), 3)


def test_it_still_gets_there_when_a_key_is_lost_or_a_wrong_one_is_pressed():
    for stray in (None, Action.LEFT, Action.RIGHT, Action.ROTATE):
        game, bot = game_with(".......R .......R .......R"), Bot()
        bot.next_action(game)
        if stray:
            game.act(stray)
        place_pair(game, bot)
        assert game.well.targets == 0


def test_it_chooses_another_place_when_the_pair_has_fallen_past_the_first():
    rows = "RRR..... " + "gbg..... bgb..... " * 4 + "........ ........ .....RRR"
    game, bot = game_with(rows, pair="rr"), Bot()
    bot.next_action(game)
    game.pair = game.pair._replace(x=4, y=13)
    place_pair(game, bot)
    assert not game.well.chips.keys() & {(5, 15), (6, 15), (7, 15)}


def test_it_passes_over_a_place_that_a_person_has_no_time_to_reach():
    rows = "R....... R....... R....... " + "gbg..... bgb..... " * 4
    reached = {}
    for level in (1, 25):
        game = game_with(rows, pair="rg", x=6, y=2, level=level)
        place_pair(game, Bot())
        reached[level] = game.well.targets == 0
    assert reached == {1: True, 25: False}


@pytest.mark.parametrize("ms_per_key", [0, 200, 700])
def test_it_lands_every_pair_on_any_field_at_any_pace(ms_per_key):
    rng, bot = random.Random(ms_per_key), Bot()
    for _ in range(60):
        game = cluttered_game(rng)
        assert None not in play(game, bot, 3, ms_per_key)
        assert game.over or game.moves >= 3


def test_every_route_ends_as_the_bot_pictures_it():
    rng = random.Random(5)
    chains = tucks = 0
    for _ in range(60):
        start = cluttered_game(rng)
        sketch = Sketch.of(start.well.chips)
        for route, end in routes(start.pair, start.well):
            game = Game(1, start.min_run, start.seed, start.well)
            for step in route:
                while game.pair.y < step.row:
                    game.act(Action.DOWN)
                game.act(step.action)
            assert game.pair == end == follow(route, start.pair, start.well)
            game.act(Action.DROP)
            chains += len(settle(game)) > 1
            tucks += any(step.row for step in route)
            pictured = sketch.with_pair(end.chips).burn(game.min_run)[0]
            assert pictured == Sketch.of(game.well.chips)
    assert chains > 20
    assert tucks > 20


def test_the_place_that_it_shows_is_where_it_lands_the_pair():
    rng = random.Random(8)
    for _ in range(30):
        game = cluttered_game(rng)
        events, shown = heard(game), best_place(game)
        place_pair(game, Bot())
        assert only(Landed, events)[0].pair == shown
        assert best_place(game) is None
