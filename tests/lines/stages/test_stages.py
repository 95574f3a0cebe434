"""The stages that come with the game: their solutions, their pars and their ideas."""

from itertools import product
from random import Random

import pytest

from common.lines.bot.bitboard import Sketch
from common.lines.levels import deal_pair
from common.lines.rules import Action, Game, Phase
from common.lines.stages import stages
from common.lines.stages.rules import Medal, StageGame
from common.lines.well import HEIGHT, WIDTH, Chip, Well
from tools.find_stages import search
from tools.find_stages.design import MOST_WAYS
from tools.find_stages.search import Idea

STAGES = stages()
SMALL = STAGES[:32]
IDEAS = (Idea.DIAGONAL, Idea.SPLIT, Idea.FALL, Idea.CHAIN)


def each(chosen):
    return pytest.mark.parametrize("stage", chosen, ids=lambda stage: stage.number)


def landings(well, pair):
    """Every place where the real keys can land a pair."""
    reached, waiting = {pair}, [pair]
    for here in waiting:
        steps = [here.moved(well, *step) for step in ((-1, 0), (1, 0), (0, 1))]
        new = {*steps, here.turned(well), here.turned(well, back=True)} - reached - {None}
        reached |= new
        waiting += new
    return {here for here in reached if not here.moved(well, 0, 1)}


def can_clear(game, moves):
    if game.over or not moves:
        return game.won
    for landed in landings(game.well, game.pair):
        after = game.copy()
        after.pair = landed
        after.act(Action.DROP)
        after.settle()
        if can_clear(after, moves - 1):
            return True
    return False


def test_there_are_five_groups_of_eight_named_in_both_languages():
    assert [(s.group, s.place) for s in STAGES] == list(product(range(5), range(8)))
    assert len({str(stage.well) for stage in STAGES}) == 40
    assert len({stage.names[code] for stage in STAGES for code in ("en", "ru")}) == 80


@each(STAGES)
def test_the_solution_clears_the_field_in_par(stage):
    game = Game(seed=stage.seed, well=stage.well)
    for action in stage.solution:
        while game.pair is None:
            game.advance(16)
        assert game.level == 1
        game.act(action)
        assert (game.pair is None) == (action is Action.DROP)
    while game.phase is not Phase.RESTING:
        game.advance(16)
    assert (game.well.targets, game.moves, game.level) == (0, stage.par, 1)


@each(STAGES)
def test_dropping_every_pair_without_steering_does_not_reach_par(stage):
    game = StageGame(stage)
    for _move in range(stage.par):
        game.act(Action.DROP)
        game.settle()
    assert not game.won


@each(SMALL)
def test_fewer_moves_cannot_clear_a_small_stage(stage):
    assert 1 <= stage.par <= 3
    assert not can_clear(StageGame(stage), stage.par - 1)


def test_the_full_search_finds_a_slide_under_an_overhang():
    stage = STAGES[0]._replace(well=Well.parse("gbgbgb.. ........ RR......"), seed=seed_of("rr"))
    assert can_clear(StageGame(stage), 1)


def seed_of(colours):
    return next(n for n in range(1, 99) if "".join(map(str, deal_pair(n, 0)[:2])) == colours)


@each(SMALL)
def test_few_ways_reach_par_and_each_needs_the_idea_of_the_group(stage):
    pairs = [deal_pair(stage.seed, n) for n in range(stage.par)]
    ways = list(search.solutions(Sketch.of(stage.well.chips), pairs))
    assert 1 <= len(ways) <= MOST_WAYS
    assert all(IDEAS[stage.group] in way.ideas for way in ways)


@each(STAGES[:24])
def test_targets_hang_in_their_own_group_and_not_before(stage):
    chips = stage.well.chips
    hanging = [c for (x, y), c in chips.items() if y + 1 < HEIGHT and (x, y + 1) not in chips]
    assert any(chip.target for chip in hanging) if stage.group == 2 else not hanging


@pytest.mark.parametrize("seed", range(25))
def test_the_finder_moves_and_burns_as_the_real_rules_do(seed):
    random = Random(seed)
    cells = random.sample(list(product(range(WIDTH), range(3, HEIGHT))), random.randrange(5, 45))
    well = Well({cell: Chip(random.choice("rrrgb"), random.random() < 0.5) for cell in cells})
    for cell in well.runs(4):
        del well.chips[cell]
    game, field = StageGame(STAGES[0]._replace(well=well, seed=seed)), Sketch.of(well.chips)
    assert set(search.landings(field, game.pair)) == landings(well, game.pair)
    for landed in search.landings(field, game.pair):
        after = game.copy()
        after.pair = landed
        after.act(Action.DROP)
        after.settle()
        assert search.play(field, landed).field == Sketch.of(after.well.chips)


@pytest.mark.parametrize(("par", "silver"), [(1, 2), (2, 3), (3, 5), (12, 18), (13, 20)])
def test_medals(par, silver):
    stage = STAGES[0]._replace(solution=(Action.DROP,) * par)
    medals = [stage.medal(n) for n in (None, par - 1, par, par + 1, silver, silver + 1)]
    assert medals == [Medal.NONE, *[Medal.GOLD] * 2, *[Medal.SILVER] * 2, Medal.BRONZE]
