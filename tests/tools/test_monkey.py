import pytest

from tools.monkey import GAMES, Monkey


@pytest.mark.parametrize("game", GAMES)
def test_random_play_raises_nothing_and_nothing_grows(open_game, game):
    monkey = Monkey(open_game(game), seed=1999)
    monkey.warm_up()
    before = monkey.holdings()
    monkey.play(800)
    assert monkey.holdings() == before
