"""What 1.1 has stored opens whole in every later release. Never change the samples.

release-1.1-after-1.0 holds the files that 1.0 changed when it was run on release-1.1. In each game
it made a record and changed a setting, and in Lines it ended one game and left another unfinished.
"""

import configparser
import shutil
from pathlib import Path

import pytest

from common.foxhunt import parts_saved as parts
from common.foxhunt.daily.codes import read_game
from common.foxhunt.duel.saved import SavedDuel
from common.foxhunt.hunt.records_saved import table
from common.foxhunt.hunt.saved import Hunt, Mark
from common.foxhunt.puzzle.saved import PuzzleProgress
from common.foxhunt.rules import Options
from common.launch import SETTINGS
from common.lines import snapshot
from common.lines.replay.playback import Replay
from common.lines.replay.saved import LAST_GAME, file_of_unfinished, file_of_winner
from common.lines.solo.games_saved import SOLO_GAMES
from common.lines.solo.winners_saved import winners
from common.lines.versus.results_saved import FREE_MATCHES
from common.merge_rules import OLD_TAGS, merge_rules, upgrade
from common.players.roster import Players
from common.players.saved_games import SavedGame
from common.storage import container
from common.storage.merging.importing import import_into, read_source, with_side_files
from common.storage.store import Store
from tools import PROJECT

from .folder import STOCK_PYTHON, run

SAMPLES = Path(__file__).parent / "samples"
FOX = "Лиса 🦊"


def open_folder(folder):
    return Store(folder, SETTINGS, rules=merge_rules, upgrade=upgrade)


def import_sample(store):
    source = with_side_files(read_source(SAMPLES / "release-1.1"), store.records)
    return [str(line) for line in import_into(store.records, source)]


def fill(folder, state):
    shutil.copytree(SAMPLES / "release-1.1", folder, dirs_exist_ok=True)
    if state == "after 1.0":
        shutil.copytree(SAMPLES / "release-1.1-after-1.0", folder, dirs_exist_ok=True)
        shutil.copy(folder / "records.dat", folder / "records.bak")
    elif state == "imported":
        for path in [*folder.glob("records.???"), *folder.glob("replays/[!l]*")]:
            path.unlink()
        store = open_folder(folder)
        import_sample(store)
        store.close()
    elif state == "saved again":
        store = Store(folder, SETTINGS, rules=merge_rules, upgrade=upgrade)
        store.records.put("MORE", b"!")
        store.settings.save({setting: store.settings[setting] for setting in SETTINGS})
        store.close()


@pytest.fixture(params=["as released", "saved again", "after 1.0", "imported"])
def store(request, tmp_path):
    fill(tmp_path, request.param)
    store = Store(tmp_path, SETTINGS, game="foxhunt", rules=merge_rules, upgrade=upgrade)
    yield store
    store.close()
    assert store.take_notices() == []
    assert store.records.unmerged == ["records.unmerged-1.dat"]


def test_every_key_of_this_release_is_still_a_setting():
    ini = configparser.ConfigParser(interpolation=None)
    ini.read(SAMPLES / "release-1.1" / "settings.ini", "utf-8-sig")
    keys = {(section, key) for section in ini.sections() for key in ini[section]}
    assert keys and keys <= {(setting.section, setting.key) for setting in SETTINGS}


def test_names_and_counts(store):
    players = Players(store)
    fox, anonymous = players.named(FOX), players.named("")
    assert {"", FOX, "Пеленг; #2"} <= {player.name for player in players.listed()}
    assert parts.PUZZLE_RESULTS.all(fox) == {0: (12, 95), 1: (70000, 431)}
    assert parts.PUZZLE_RESULTS.all(anonymous) == {2: (1, 0)}
    assert parts.DUELS_WITH_COMPUTER.all(fox) == {1: (14, 2), 3: (0, 70000)}
    assert FREE_MATCHES.all(fox) == {1: (2, 0), 4: (0, 1)}
    assert FREE_MATCHES.all(anonymous) == {2: (0, 1)}


def test_puzzles(store):
    def unfinished(name):
        for game in parts.PUZZLES.waiting(Players(store).named(name)):
            work = PuzzleProgress.from_bytes(game.data)
            yield game.variant, work.number, work.milliseconds, work.hints, [*work.marks.items()]

    assert [*unfinished(FOX)] == [(1, 1999, 61500, 2, [((9, 6), True), ((0, 0), False)])]
    assert [*unfinished("")] == [(128, 999999999, 1000, 0, [((9, 8), True), ((0, 0), False)])]
    # Puzzle 7 is remembered as solved, so an unfinished copy of it does not come back.
    assert SavedGame(Players(store).named(FOX), parts.PUZZLES, 7).result == b""


def test_the_calendar(store):
    players, day = Players(store), parts.DailyResult
    assert parts.DAILY_HUNTS.all(players.named(FOX)) == {
        20261130: day(True, True, moves=21),
        20261201: day(True, won=False),
        20261202: day(True, True, helped=True, late=True, moves=126),
        20261203: day(helped=True),
        20261221: day(late=True),
        20261222: day(True, True, moves=8),
    }
    assert parts.DAILY_PUZZLES.all(players.named(FOX)) == {
        20261130: day(True, True, helped=True),
        20261201: day(True, True, late=True),
    }
    assert parts.DAILY_HUNTS.all(players.named("")) == {20261130: day(True, True, moves=30)}
    assert parts.PARS.get(players.folder, 20261130).moves == 23


def test_first_attempts(store):
    fox = Players(store).named(FOX)
    puzzle, hunt = parts.DAILY_GAMES.waiting(fox)
    assert (puzzle[:2], hunt[:2]) == ((20261222, 1), (20261221, 0))
    result = read_game(SavedGame(fox, parts.DAILY_GAMES, 20261222).result.decode())
    assert (*result[:4], result.daily) == (20261222, 8, Options(), 8, True)
    hunt, work = Hunt.from_bytes(hunt.data), PuzzleProgress.from_bytes(puzzle.data)
    assert (hunt.game.numbers, hunt.marks) == ({(0, 0): 1, (5, 4): 5}, {(1, 1): Mark.NO_FOX})
    assert (work.seconds, work.hints, work.marks) == (42, 1, {(9, 5): True, (0, 0): False})


def test_the_unfinished_duel_goes_to_the_current_player(store):
    [saved] = parts.DUELS.waiting(Players(store).current)
    duel, opponent, _second = SavedDuel.from_bytes(saved.data)
    assert (opponent, duel.number, duel.first, duel.turn, saved.progress) == (3, 2027, 1, 1, 3)
    assert (duel.wins, duel.catches) == ((2, 1), (0, 1))
    assert duel.game.numbers == {(0, 4): 0, (0, 0): 3, (5, 4): 2}


def test_a_game_that_waited_for_its_place_comes_after_the_one_in_play(store):
    _in_play, waiting = SOLO_GAMES.waiting(Players(store).current)
    game = snapshot.from_bytes(waiting.data)
    assert (game.seed, game.level, game.min_run, game.moves, waiting.progress) == (11, 5, 3, 1, 1)


def test_importing_the_old_folder_again_adds_nothing_whoever_is_playing(tmp_path):
    fill(tmp_path, "as released")
    store = open_folder(tmp_path)
    players = Players(store)
    players.rename(players.named(FOX), "Alice")
    players.choose(players.add("Guest"))
    assert import_sample(store) == ["release-1.1 has nothing to add to your records."]
    store.close()


def test_the_first_launch_saves_the_conversion_even_if_nothing_is_played(tmp_path):
    fill(tmp_path, "as released")
    open_folder(tmp_path).close()
    for name in ("records.dat", "records.bak"):
        assert not OLD_TAGS & container.unpack((tmp_path / name).read_bytes()).keys()


def test_what_an_old_release_adds_to_a_converted_folder_is_taken_in(tmp_path):
    fill(tmp_path, "as released")
    old = container.unpack((tmp_path / "records.dat").read_bytes())
    open_folder(tmp_path).close()
    sections = container.unpack((tmp_path / "records.dat").read_bytes()) | {"LVRS": old["LVRS"]}
    for name in ("records.dat", "records.bak"):
        (tmp_path / name).write_bytes(container.pack(sections))
    store = open_folder(tmp_path)
    store.close()
    assert FREE_MATCHES.all(Players(store).named(FOX)) == {1: (4, 0), 4: (0, 2)}


def test_two_spellings_of_a_name_are_one_player_with_one_streak(tmp_path):
    shutil.copy(SAMPLES / "one-player.dat", tmp_path / "records.dat")
    flags = "--data-dir", tmp_path, "--players"
    assert run(*STOCK_PYTHON, PROJECT / "foxhunt.pyw", *flags, DISPLAY=None) == (
        0,
        "days=6\tlongest_streak=6\tpuzzles=0\ttrail=0\tduels=0\tunfinished=0\tname=Лиса\n",
        "",
    )
    assert run(*STOCK_PYTHON, PROJECT / "lines.pyw", *flags, DISPLAY=None)[1] == (
        "matches=0\trung=0\tstages=0\tunfinished=0\tname=Лиса\n"
    )
    assert [path.name for path in tmp_path.iterdir()] == ["records.dat"]
    assert (tmp_path / "records.dat").read_bytes() == (SAMPLES / "one-player.dat").read_bytes()


def test_replays(store):
    best, folder = winners(store.records, 4).entries()[0], store.folder
    assert best == (FOX, 520, 1, 3, True, False, 20261226, 20270131, 1)
    for data in (file_of_winner(best).read(folder), (folder / LAST_GAME).read_bytes()):
        game = Replay(data).final
        assert (game.seed, game.score, game.moves, game.lost) == (20270131, 520, 38, True)
    game = Replay(file_of_unfinished(7).read(folder)).final
    assert (game.score, game.moves, game.level, game.over) == (220, 12, 2, False)


def test_every_new_key_of_settings_ini(store):
    def keys(prefix, *names):
        actions = ("left", "right", "down", "turn", "turn_back", "drop")
        return {prefix + a: tuple(name.split()) for a, name in zip(actions, names, strict=True)}

    wanted = {
        "foxhunt": {"ask_before_reveal": False, "opponent": 3, "second_player": "Пеленг; #2"},
        "lines": {"change_background": True, "shrink_background": True},
        "versus": {"left": "4", "right": "person", "left_name": "Фишка", "right_name": "a;b #c"}
        | {"left_level": 25, "right_level": 1, "rounds": 2},
        "keys": {"repeat_delay": 250, "repeat_period": 35}
        | keys("", "J KP_4", "L KP_6", "K", "I Prior Home 8", ";", "[")
        | keys("left_player_", *"FHGTRY")
        | keys("right_player_", "KP_4", "KP_6", "KP_5", "KP_8", "Insert", "Delete"),
        "music": {"effects": False, "effects_volume": 45, "browse_folder": "tunes/мои"},
        "window": {"foxhunt_place": ("normal", (-20, 40), None)}
        | {"lines_place": ("maximised", (10, 20), (800, 600))},
    }
    found = {(setting.section, setting.key): store.settings[setting] for setting in SETTINGS}
    for section, values in wanted.items():
        assert {key: found[section, key] for key in values} == values


@pytest.mark.parametrize("game", ["foxhunt", "lines"])
def test_after_a_trip_through_1_0_a_game_has_its_results_and_raises_no_alarm(
    open_game, tmp_path, game
):
    fill(tmp_path, "after 1.0")
    (tmp_path / "records.unmerged-1.dat").unlink()  # It was waiting to be offered before the trip.
    stage = open_game(game)
    stage.wait(lambda: not stage.app.store.busy and not stage.timers())
    records = stage.app.store.records
    assert not stage.app.dialog
    assert [record.score for record in table(records, 12).entries()] == [43930]
    assert [winner.score for winner in winners(records, 4).entries()] == [520, 220]
    if game == "lines":  # 1.0 kept no replay of this game, so the record begins here.
        own = stage.app.mode.game
        assert (own.seed, own.moves) == (356981380, 2)
    stage.quit()
    assert stage.app.store.take_notices() == []
    assert sorted(path.name for path in tmp_path.glob("*.*")) == [
        "records.bak",
        "records.dat",
        "settings.ini",
    ]


@pytest.mark.parametrize("game", ["foxhunt", "lines"])
def test_a_folder_from_1_0_opens_in_the_window_with_its_game_and_loses_nothing(
    open_game, tmp_path, game
):
    for name in ("records.dat", "records.bak"):
        shutil.copy(SAMPLES / "format-1/records.dat", tmp_path / name)
    before = container.unpack((tmp_path / "records.dat").read_bytes())
    stage = open_game(game)
    stage.wait(lambda: not stage.app.store.busy and not stage.timers())
    assert not stage.app.dialog
    app = stage.app
    assert (app.session.hunt.number == 1999) if game == "foxhunt" else (app.mode.game.seed == 7)
    stage.quit()
    after = container.unpack((tmp_path / "records.dat").read_bytes())
    assert {tag for tag in before if after.get(tag) != before[tag]} <= {
        "RCPT",
        "FLIF",
        "FGAM",
        "LGAM",
    }
