import gc
import weakref

from common.lines.rules import Action
from common.lines.solo.saved import Session
from tools.stress_files import settle


def test_the_records_of_games_that_are_over_do_not_stay_in_memory(open_store, tmp_path):
    """The order to remove a game's file holds its whole record, a quarter of a megabyte or more."""
    store = open_store("lines")
    session, recordings = Session(store), []
    for _game in range(6):
        recordings.append(weakref.ref(session.recording))
        session.own.act(Action.DROP)
        session.own.advance(2000)
        settle(store)
        session.deal(1)
        settle(store)
    gc.collect()
    assert [recording() for recording in recordings[:-1]] == [None] * 5
    assert list(tmp_path.glob("replays/unfinished-*")) == []
