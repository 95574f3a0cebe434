"""What 1.2 has stored opens whole in every later release. Never change the sample."""

import configparser
import re
import shutil

import pytest

from common.foxhunt import parts_saved as parts, saved as foxhunt
from common.foxhunt.daily.codes import HuntChallenge, PuzzleChallenge, read_game
from common.foxhunt.daily.shared_saved import SharedResult
from common.foxhunt.duel.saved import HUMAN, SavedDuel
from common.foxhunt.hunt import statistics_saved as statistics
from common.foxhunt.hunt.records_saved import table
from common.foxhunt.hunt.saved import Hunt, Mark
from common.foxhunt.puzzle.saved import PuzzleProgress
from common.foxhunt.rules import Options
from common.launch import SETTINGS
from common.lines import saved as lines, snapshot
from common.lines.replay.file_format import unpack_file
from common.lines.replay.playback import Replay
from common.lines.replay.saved import LAST_GAME, file_of_unfinished, file_of_winner
from common.lines.solo.games_saved import SOLO_GAMES
from common.lines.solo.winners_saved import winners
from common.lines.stages.saved import best_moves
from common.lines.versus.results_saved import FREE_MATCHES, LADDER, MATCHES_WITH_PEOPLE
from common.merge_rules import merge_rules, upgrade
from common.players.roster import Players
from common.players.saved_games import SavedGame
from common.storage import container
from common.storage.merging.history import BOOKKEEPING
from common.storage.merging.importing import import_into, read_source, with_side_files
from common.storage.store import Store
from tools.sample import SAMPLE as LATEST

SAMPLE = LATEST.with_name("release-1.2")
FOX, FRIEND = "Лиса 🦊", "Пеленг; #2"


def open_folder(folder):
    return Store(folder, SETTINGS, rules=merge_rules, upgrade=upgrade)


def keys_in(folder):
    ini = configparser.ConfigParser(interpolation=None)
    ini.read(folder / "settings.ini", "utf-8-sig")
    return {(section, key) for section in ini.sections() for key in ini[section]}


@pytest.fixture(params=["as released", "saved again", "imported"])
def store(request, tmp_path):
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)
    if request.param == "imported":
        for path in [*tmp_path.glob("records.*"), *tmp_path.glob("replays/[!l]*")]:
            path.unlink()
        first = open_folder(tmp_path)
        import_into(first.records, with_side_files(read_source(SAMPLE), first.records))
        first.close()
    elif request.param == "saved again":
        first = open_folder(tmp_path)
        first.records.put("MORE", b"!")
        first.settings.save({setting: first.settings[setting] for setting in SETTINGS})
        first.close()
    store = open_folder(tmp_path)
    yield store
    store.close()
    assert store.take_notices() == []


@pytest.fixture
def fox(store):
    return Players(store).current


def test_the_latest_sample_has_every_section_part_and_key():
    def kinds(tags):
        """Tables for different numbers of foxes, or line lengths, have one layout."""
        return {re.sub(r"\d", "", tag) for tag in tags}

    sections = container.unpack((LATEST / "records.dat").read_bytes())
    assert kinds(sections) == kinds([*merge_rules(), *BOOKKEEPING])
    players = Players(Store(LATEST, SETTINGS, read_only=True))
    for part in (*foxhunt.PARTS, *lines.PARTS):
        assert any(owner.part(part.tag) for owner in (players.folder, *players.listed())), part.tag
    assert keys_in(LATEST) == {(setting.section, setting.key) for setting in SETTINGS}


def test_settings(store):
    values = {(setting.section, setting.key): store.settings[setting] for setting in SETTINGS}
    assert keys_in(SAMPLE) <= values.keys()
    new_in_this_release = {
        ("general", "ask_for_name"): False,
        ("general", "animations"): False,
        ("foxhunt", "show_tabs"): False,
        ("lines", "speed"): 2,
        ("versus", "left_rank"): 3,
        ("versus", "right_rank"): 2,
        ("versus", "speed"): 4,
    }
    assert new_in_this_release.items() <= values.items()


def test_the_players(store):
    """One has been renamed, and one has been made of two."""
    listed = [player.identity for player in Players(store).listed()]
    assert [(one.name, len(one.ids)) for one in listed] == [("", 2), (FOX, 1), (FRIEND, 2)]
    assert listed[1].renames == 1


def test_records_and_statistics(store):
    assert table(store.records, 5).entries() == [(FOX, 14, 5200, Options(), 20261226, 1999)]
    assert statistics.tally(store.records, 5) == (9, 8, 12, 130, (14, 12))
    assert statistics.lifetime(store.records) == (30, 7, 1, 1)


def test_fox_hunts_results(store, fox):
    players, day = Players(store), parts.DailyResult
    assert parts.DAILY_HUNTS.all(fox) == {20261220: day(True, True, moves=9)}
    assert parts.DAILY_PUZZLES.all(fox) == {20261201: day(True, True, helped=True, late=True)}
    assert parts.PARS.all(players.folder) == {20261220: (19,)}
    assert parts.PUZZLE_RESULTS.all(fox) == {0: (12, 95), 3: (70000, 431)}
    assert parts.TRAIL.all(fox) == {0: (True, True), 59: (True, False)}
    assert parts.DUELS_WITH_COMPUTER.all(fox) == {3: (1, 0)}
    assert parts.DUELS_WITH_PEOPLE.against(fox, players.named(FRIEND)) == (1, 0)
    assert parts.LAST_GAME.get(fox) == (parts.GAME_KINDS.index(parts.PUZZLES), 45, parts.ON_TRAIL)
    shared = SharedResult.from_bytes(SavedGame(fox, parts.DAILY_GAMES, 20261220).result)
    assert (shared.challenge.moves, shared.catches) == (9, (False, *[True] * 8))


def test_unfinished_hunts(store, fox):
    for owner, kind, number, variant, foxes, cells in (
        (Players(store).folder, parts.CLASSIC_HUNTS, 1999, 0, 5, [(0, 0), (5, 4)]),
        (fox, parts.DAILY_GAMES, 20261221, 0, 8, [(0, 0), (5, 4)]),
        (fox, parts.PRACTICE_HUNTS, 2027, 3, 3, [(2, 2)]),
    ):
        hunt = Hunt.from_bytes(SavedGame(owner, kind, number, variant).data)
        assert (hunt.number, hunt.foxes, [*hunt.game.numbers]) == (number, foxes, cells)
        assert hunt.marks == {(1, 1): Mark.NO_FOX}
    assert read_game(hunt.rival) == HuntChallenge(2027, 3, Options(), 11, 3000)


def test_unfinished_puzzles(fox):
    saved = [*parts.PUZZLES.waiting(fox), parts.DAILY_GAMES.latest(fox)]
    assert [game[:2] for game in saved] == [(45, 127), (1999, 131), (20261222, 1)]
    trail, forest, daily = puzzles = [PuzzleProgress.from_bytes(game.data) for game in saved]
    assert [puzzle.grade for puzzle in puzzles] == ["trail", "forest", "easy"]
    assert {(one.milliseconds, one.hints, one.changes) for one in puzzles} == {(61500, 2, 3)}
    assert [puzzle.marks for puzzle in puzzles] == [
        {(2, 6): True, (3, 2): False},
        {(0, 0): True},
        {(1, 6): True},
    ]
    assert (trail.before_trial, daily.before_trial) == ({(2, 6): True}, None)
    assert read_game(forest.rival) == PuzzleChallenge(1999, "forest", 90)
    assert SavedGame(fox, parts.PUZZLES, 7).result == b""


def test_the_unfinished_duel_knows_both_players(fox):
    duel, opponent, second = SavedDuel.from_bytes(parts.DUELS.latest(fox).data)
    assert (opponent, second.name, duel.number, duel.wins) == (HUMAN, FRIEND, 2028, (2, 1))
    assert [*duel.game.numbers] == [(0, 4), (0, 0), (5, 4)]


def test_the_ladder_matches_and_stages(store, fox):
    friend = Players(store).named(FRIEND)
    assert LADDER.all(fox) == {1: (1, 0), 2: (0, 1)}
    assert FREE_MATCHES.all(fox) == {4: (0, 1), 101: (1, 0)}
    assert MATCHES_WITH_PEOPLE.against(fox, friend) == (0, 1)
    assert MATCHES_WITH_PEOPLE.against(friend, fox) == (1, 0)
    assert best_moves(fox) == {1: 3, 40: 17}


def test_replays_have_the_speed_and_the_name(store, fox):
    [best] = winners(store.records, 4).entries()
    assert best == (FOX, 240, 5, 5, True, False, 20261229, 20270131, 4)
    for data in (file_of_winner(best).read(store.folder), (store.folder / LAST_GAME).read_bytes()):
        game = Replay(data).final
        assert (game.score, game.speed, game.lost, unpack_file(data).player) == (240, 4, True, FOX)
    game = snapshot.from_bytes(SOLO_GAMES.latest(fox).data)
    assert (game.seed, game.level, game.min_run, game.speed, game.moves) == (7, 9, 3, 2, 4)
    assert Replay(file_of_unfinished(7).read(store.folder)).cut_at(game)
