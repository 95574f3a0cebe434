import pytest

from common.foxhunt.duel.rules import STRENGTHS, Duel, choosing
from common.foxhunt.grid import CELLS
from common.foxhunt.rules import Options, deal
from common.foxhunt.solver import finish

FOXES = sorted(deal(1, 9))
MISSES = [cell for cell in CELLS if cell not in FOXES]


def test_a_miss_passes_the_turn_and_a_catch_earns_another():
    duel = Duel(1)
    assert (duel.game.foxes, duel.game.options) == (set(FOXES), Options())
    assert duel.play(FOXES[0]).caught and duel.turn == 0
    assert not duel.play(MISSES[0]).caught and duel.turn == 1
    assert duel.play(MISSES[0]) is None and duel.turn == 1
    duel.play(FOXES[1])
    assert duel.caught_by == {FOXES[0]: 0, FOXES[1]: 1} and duel.catches == (1, 1)


@pytest.mark.parametrize("lost", [0, 4])
def test_the_first_to_five_wins(lost):
    duel = Duel(1, wins_before=(2, 0))
    for cell in [*FOXES[:lost], MISSES[0], *FOXES[4:]]:
        assert duel.winner is None and duel.wins == (2, 0)
        duel.play(cell)
    assert (duel.winner, duel.catches, duel.wins) == (1, (lost, 5), (2, 1))
    assert duel.play(MISSES[1]) is None


@pytest.mark.parametrize("strength", STRENGTHS[1:])
def test_each_strength_beats_the_one_below_and_none_plays_on_the_lines_of_a_0(strength):
    duel = Duel(1)
    for number in range(2, 10):
        while duel.winner is None:
            cell = finish(choosing(duel.game.view(), strength - duel.turn, number))
            assert not any(
                n == 0 and cell in Options().sight(at) for at, n in duel.game.numbers.items()
            )
            assert duel.play(cell)
        duel = Duel(number, 1 - duel.first, duel.wins)
    assert duel.wins[0] >= 6


@pytest.mark.parametrize("strength", STRENGTHS)
def test_the_seed_decides_the_computers_opening(strength):
    def openings(number):
        return [finish(choosing(Duel(number).game.view(), strength, seed)) for seed in range(8)]

    assert openings(1) == openings(2) and len(set(openings(1))) > 4


def test_an_unknown_strength_is_refused():
    with pytest.raises(ValueError, match="1, 2 or 3"):
        finish(choosing(Duel(1).game.view(), 0, 1))
