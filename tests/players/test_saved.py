"""The list of players, their results and their unfinished games, in real files."""

import shutil
import time
import tracemalloc
from unittest.mock import patch

import pytest

from common.foxhunt.parts_saved import DAILY_GAMES, DUELS_WITH_COMPUTER, DUELS_WITH_PEOPLE, PUZZLES
from common.foxhunt.settings import SECOND_PLAYER
from common.lines.settings import VERSUS_NAMES
from common.locale.message import Refusal
from common.players import roster
from common.players.merging import PlayersRule, pack_players
from common.players.player import Identity
from common.players.roster import Players
from common.players.saved_games import SavedGame
from common.settings import PLAYER
from common.storage.merging.importing import import_into, read_source
from common.storage.writer import Writer
from tools.stress.files import settle

WIN = DUELS_WITH_COMPUTER.game(1, won=True)


def wins(store):
    return {p.name: DUELS_WITH_COMPUTER.get(p, 1).won for p in Players(store).listed()}


def win(store, name, times=1):
    Players(store).named(name).change(*[WIN] * times)
    settle(store)
    return store


def rename(store, old, new):
    players = Players(store)
    players.rename(players.named(old), new)
    settle(store)


def merge(store, folder):
    report = [str(line) for line in import_into(store.records, read_source(folder))]
    settle(store)
    return report


def game(store, number=7, name="Оля", kind=PUZZLES):
    return SavedGame(Players(store).named(name), kind, number)


def waiting(store, name="Оля", kind=PUZZLES):
    return {state.number: state.data for state in kind.waiting(Players(store).named(name))}


def test_a_name_joins_the_list_when_something_is_saved_and_keeps_its_first_spelling(launch):
    store = launch()
    players = Players(store)
    players.choose(players.named("Алёна"))
    assert (players.listed(), [p.name for p in players.choices()]) == ([], ["Алёна"])
    win(win(store, "Алёна"), " АЛЕНА ").close()
    assert wins(launch()) == {"Алёна": 2}


def test_a_player_for_this_launch_is_not_the_one_for_the_next(launch):
    store = launch()
    store.settings[PLAYER] = "Оля"
    players = Players(store, "Петя")
    players.rename(players.current, "Пётр")
    assert (players.current.name, store.settings[PLAYER]) == ("Пётр", "Оля")


def test_the_list_has_a_limit(launch, monkeypatch):
    monkeypatch.setattr(roster, "MOST_PLAYERS", 2)
    players = Players(launch())
    for name in ("a", "b", "A"):
        players.add(name)
    with pytest.raises(Refusal, match="1,000 players"):
        players.add("c")


def test_a_rename_is_followed_by_a_window_that_has_not_seen_it(launch):
    first = win(launch(), "")
    second = launch()
    playing = Players(second)
    rename(first, "", "Оля")
    playing.current.change(WIN)
    settle(second)
    playing.follow_renames()
    assert (wins(second), second.settings[PLAYER]) == ({"Оля": 2}, "Оля")


@pytest.mark.parametrize("setting", [SECOND_PLAYER, *VERSUS_NAMES], ids=repr)
def test_a_remembered_opponent_is_renamed_too(launch, setting):
    store = win(win(win(launch(), "Оля"), "Петя"), "")
    rename(store, "", "Вера")
    assert store.settings[setting] == ""
    store.settings[setting] = "петя"
    rename(store, "Оля", "Ольга")
    assert store.settings[setting] == "петя"
    rename(store, "Петя", "Пётр")
    assert launch().settings[setting] == "Пётр"


def test_two_windows_that_add_one_name_add_one_player(launch):
    first, second = launch(), launch()
    win(first, "Оля")
    assert wins(win(second, "оля")) == {"Оля": 2}


def test_joining_adds_the_counts_and_keeps_every_game_and_tally(launch):
    store = win(win(launch(), "Оля", 2), "Ольга", 3)
    players = Players(store)
    rival = players.add("Петя")
    for number, name in enumerate(("Оля", "Ольга"), 1):
        game(store, number, name).save(b"marks")
        rival.change(DUELS_WITH_PEOPLE.game(players.named(name), won=True))
    rename(store, "Оля", "ольга")
    assert wins(store) == {"Ольга": 5, "Петя": 0}
    assert waiting(store, "Ольга").keys() == {1, 2}
    assert DUELS_WITH_PEOPLE.against(rival, players.named("Ольга")) == (2, 0)


def test_removing_the_current_player_leaves_anonymous(launch):
    store = win(win(launch(), "Оля"), "Петя")
    players = Players(store)
    players.choose(players.named("Оля"))
    players.remove(players.named("оля"))
    assert (wins(store), players.current.name, store.settings[PLAYER]) == ({"Петя": 1}, "", "")


class TestCopies:
    @pytest.fixture
    def both(self, tmp_path, away, launch):
        win(win(launch(), "", 2), "Петя").close()
        shutil.copytree(tmp_path, away)
        return launch(), launch(away)

    def exchange(self, both):
        for store, other in (both, both[::-1], both):
            merge(store, other.folder)
        assert "nothing to add" in merge(both[1], both[0].folder)[0]
        assert wins(both[0]) == wins(both[1])
        return wins(both[0])

    def test_a_renamed_player_stays_one_and_the_old_name_is_free(self, both):
        rename(both[0], "", "Оля")
        win(both[0], "", 7)
        assert self.exchange(both) == {"": 7, "Оля": 2, "Петя": 1}

    def test_so_it_is_when_the_other_copy_is_merged_first(self, both):
        rename(both[1], "", "Оля")
        win(both[1], "", 7)
        assert self.exchange(both) == {"": 7, "Оля": 2, "Петя": 1}

    @pytest.mark.parametrize("where", [0, 1])
    def test_players_who_were_joined_are_not_counted_twice(self, both, where):
        rename(both[where], "", "Петя")
        assert self.exchange(both) == {"Петя": 3}

    def test_two_people_who_each_renamed_anonymous_stay_two(self, both):
        rename(both[0], "", "Оля")
        rename(both[1], "", "Вера")
        win(both[1], "Вера")
        assert self.exchange(both) == {"Вера": 3, "Оля": 2, "Петя": 1}

    def test_the_further_state_stands_and_an_end_beats_it(self, both):
        for store, moves in zip(both, (15, 55), strict=True):
            game(store, 1).save(b"%d" % moves, moves)
            game(store, 2).save(b"%d" % moves, moves)
            game(store, moves).save(b"own")
        game(both[0], 2).finish(result=b"code")
        self.exchange(both)
        for store in both:
            assert waiting(store) == {1: b"55", 15: b"own", 55: b"own"}
            assert game(store, 2).result == b"code"

    def test_sixty_old_games_do_not_push_out_todays_or_anothers(self, both):
        for number in range(1, 61):
            game(both[0], number, kind=DAILY_GAMES).save(b"old")
        game(both[0], 1, "Петя", DAILY_GAMES).save(b"his")
        settle(both[0])
        last = DAILY_GAMES.waiting(Players(both[0]).named("Петя"))[0].played
        while time.time_ns() // 10**6 <= last:
            pass
        game(both[1], 61, kind=DAILY_GAMES).save(b"today")
        settle(both[1])
        assert "Unfinished daily games added: 1." in merge(both[0], both[1].folder)
        assert list(waiting(both[0], kind=DAILY_GAMES)) == list(range(61, 1, -1))
        assert waiting(both[0], "Петя", DAILY_GAMES) == {1: b"his"}

    def test_a_finished_game_brings_its_result(self, both):
        game(both[1], kind=DAILY_GAMES).finish(result=b"code")
        self.exchange(both)
        assert game(both[0], kind=DAILY_GAMES).result == b"code"


class TestTwoWindows:
    @pytest.fixture
    def both(self, launch):
        first = launch()
        game(first).save(b"15", 15)
        settle(first)
        second = launch()
        return first, game(first), second, game(second)

    @pytest.mark.parametrize(
        "act", [lambda saved: saved.save(b"16", 16), lambda saved: saved.discard()]
    )
    def test_a_further_state_is_never_overwritten(self, both, act):
        first, behind, second, ahead = both
        ahead.save(b"55", 55)
        settle(second)
        act(behind)
        settle(first)
        assert behind.is_stale and not ahead.is_stale
        behind.reload()
        assert (behind.data, behind.is_stale) == (b"55", False)

    def test_a_game_that_both_finish_counts_once(self, both):
        for store, saved in (both[:2], both[2:]):
            saved.finish(WIN)
            settle(store)
        assert wins(both[2]) == {"Оля": 1}

    def test_a_game_with_no_new_move_is_not_written(self, both):
        first, saved, *_ = both
        saved.save(b"15", 15)
        assert not first.records.unsaved


@pytest.mark.parametrize("end", [SavedGame.finish, SavedGame.discard])
def test_an_ended_game_can_be_begun_again(launch, end):
    store = launch()
    game(store).save(b"far", 50)
    end(game(store))
    assert waiting(store) == {}
    game(store).save(b"again", 1)
    assert waiting(store) == {7: b"again"}


def test_a_clock_set_back_does_not_make_the_latest_game_the_oldest(launch, monkeypatch):
    store = launch()
    game(store, 1).save(b"before")
    monkeypatch.setattr(time, "time_ns", lambda: 10**9)
    game(store, 2).save(b"after")
    assert list(waiting(store)) == [2, 1]


def test_a_game_that_arrives_after_an_unreadable_launch_is_kept(tmp_path, away, launch):
    other = launch(away)
    game(other, 1).save(b"theirs")
    other.close()
    (tmp_path / "records.dat").mkdir()
    store = launch()
    game(store, 2).save(b"ours")
    settle(store)
    (tmp_path / "records.dat").rmdir()
    shutil.copy(away / "records.dat", tmp_path)
    store.close()
    assert waiting(launch()) == {1: b"theirs", 2: b"ours"}


def test_a_second_merge_changes_nothing_when_their_namesake_has_been_renamed():
    rule = PlayersRule([])
    ours = pack_players({Identity("Оля", 0, (1,)): b""})
    theirs = pack_players({Identity("ОЛЯ", 2, (2,)): b""})
    once = rule.merge(ours, theirs).payload
    assert once == pack_players({Identity("Оля", 2, (1, 2)): b""})
    assert rule.merge(once, theirs).payload == once


def test_a_move_copies_the_players_section_only_once(launch):
    store = launch()
    ballast = bytes(2_000_000)
    Players(store).add("Лиса").change(lambda _parts: ballast)
    saved = game(store)
    saved.save(b"the first move")
    settle(store)
    with patch.object(Writer, "save"):  # The writer's own copies are made in the background.
        tracemalloc.start()
        saved.save(b"a move")
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < 1.5 * len(ballast)
