import gc
import weakref

from common.lines.rules import Action
from tools.stress.files import settle

from ..lines.play import solo_of


def test_the_records_of_games_that_are_over_do_not_stay_in_memory(open_store, tmp_path):
    """The order to remove a game's file holds its whole record, a quarter of a megabyte or more."""
    store = open_store("lines")
    solo, recordings = solo_of(store), []
    for _game in range(6):
        recordings.append(weakref.ref(solo.recording))
        solo.game.act(Action.DROP)
        solo.game.advance(2000)
        settle(store)
        solo.deal(1)
        settle(store)
    gc.collect()
    assert [recording() for recording in recordings[:-1]] == [None] * 5
    assert list(tmp_path.glob("replays/unfinished-*")) == []
