import pytest

from tools.monkey import GAMES, Monkey, reach


@pytest.mark.parametrize("game", GAMES)
def test_random_play_reaches_every_mode_raises_nothing_and_nothing_grows(open_game, game):
    monkey = Monkey(open_game(game), seed=1999)
    monkey.warm_up()
    before = monkey.holdings()
    monkey.play(300)
    assert monkey.holdings() == before
    assert monkey.missed() & reach.modes(game) == set()
    # Every dialog that has opened is one that a long run would have been asked for.
    assert {place for place in monkey.reached if "dialog" in place} <= reach.everything(game)
