"""What 1.1 has stored opens whole in every later release. Never change the samples.

release-1.1-after-1.0 holds the files that 1.0 changed when it was run on release-1.1. In each game
it made a record and changed a setting, and in Lines it ended one game and left another unfinished.
"""

import configparser
import shutil
from pathlib import Path

import pytest

from common.foxhunt.hunt.records_saved import table
from common.launch import SETTINGS
from common.lines import snapshot
from common.lines.replay.playback import Replay
from common.lines.replay.saved import LAST_GAME, file_of_unfinished, file_of_winner
from common.lines.solo.winners_saved import winners
from common.merge_rules import merge_rules, upgrade
from common.storage import container
from common.storage.merging import waiting_games
from common.storage.store import Store
from tools.sample import SAMPLE

SAMPLES = Path(__file__).parent / "samples"
FOX = "Лиса 🦊"


def fill(folder, state):
    shutil.copytree(SAMPLES / "release-1.1", folder, dirs_exist_ok=True)
    if state == "after 1.0":
        shutil.copytree(SAMPLES / "release-1.1-after-1.0", folder, dirs_exist_ok=True)
        shutil.copy(folder / "records.dat", folder / "records.bak")
    elif state == "saved again":
        store = Store(folder, SETTINGS, rules=merge_rules, upgrade=upgrade)
        store.records.put("MORE", b"!")
        store.settings.save({setting: store.settings[setting] for setting in SETTINGS})
        store.close()


@pytest.fixture(params=["as released", "saved again", "after 1.0"])
def store(request, tmp_path):
    fill(tmp_path, request.param)
    store = Store(tmp_path, SETTINGS, game="foxhunt", rules=merge_rules, upgrade=upgrade)
    yield store
    store.close()
    assert store.take_notices() == []
    assert store.records.unmerged == ["records.unmerged-1.dat"]


def test_every_key_of_this_release_is_still_a_setting():
    ini = configparser.ConfigParser(interpolation=None)
    ini.read(SAMPLE / "settings.ini", "utf-8-sig")
    keys = {(section, key) for section in ini.sections() for key in ini[section]}
    assert keys and keys <= {(setting.section, setting.key) for setting in SETTINGS}


def test_a_game_that_waits_for_its_place(store):
    [(tag, data)] = waiting_games.games(store.records.get("WAIT"))
    game = snapshot.from_bytes(data)
    assert (tag, game.seed, game.level, game.min_run, game.moves) == ("LGAM", 11, 5, 3, 1)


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
