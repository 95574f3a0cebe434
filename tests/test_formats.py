"""What a release has stored opens whole in every later one. Never change the samples."""

import shutil
from pathlib import Path

import pytest

from common.audio.settings import load_playlist
from common.foxhunt.hunt import statistics_saved as statistics
from common.foxhunt.hunt.records_saved import table
from common.foxhunt.hunt.saved import Hunt, Mark
from common.foxhunt.parts_saved import CLASSIC_HUNTS
from common.launch import SETTINGS
from common.lines import snapshot
from common.lines.solo.winners_saved import winners
from common.players.roster import Players

from .lines.play import solo_of

SAMPLES = Path(__file__).parent / "samples/format-1"


@pytest.fixture
def game():
    """Whose unfinished game the store claims."""
    return ""


@pytest.fixture(params=["as released", "saved again"])
def store(request, open_store, tmp_path, game):
    for name, copy in [("records.dat",) * 2, ("records.dat", "records.bak"), ("settings.ini",) * 2]:
        shutil.copy(SAMPLES / name, tmp_path / copy)
    if request.param == "saved again":
        store = open_store()
        store.records.put("MORE", b"!")
        store.settings.save({setting: store.settings[setting] for setting in SETTINGS})
        store.close()
    store = open_store(game)
    yield store
    store.close()
    assert store.take_notices() == []


def test_fox_hunts_records_and_counts(store):
    defaults, others = (True,) * 5 + (False,), (False, True) * 3
    assert table(store.records, 1).entries() == [("Лиса 🦊", 1, 965, defaults, 20261225, 7)]
    assert table(store.records, 99).entries() == [
        ("a;b #c", 99, 47000, defaults, 20261225, 1),
        ("", 100, -1234, others, 20261224, 999999999),
    ]
    assert statistics.tally(store.records, 5) == (4, 3, 5, 18, (7, 5, 6))
    assert statistics.lifetime(store.records) == (1001, 251, 101, 99)


@pytest.mark.parametrize("game", ["foxhunt"])
def test_fox_hunts_unfinished_game(store):
    hunt = Hunt.from_bytes(CLASSIC_HUNTS.latest(Players(store).folder).data)
    assert (hunt.number, hunt.assisted, hunt.game.options) == (1999, True, (True,) * 6)
    assert hunt.marks == {(1, 1): Mark.NO_FOX, (2, 2): Mark.MAYBE}
    assert (hunt.game.score, hunt.game.numbers, len(hunt.game.shaded), hunt.game.left) == (
        1195,
        {(0, 0): 3, (5, 4): 1, (9, 9): 1},
        0,
        4,
    )


def test_winners(store):
    assert winners(store.records, 3).entries() == [
        ("Фишка", 24000, 1, 25, True, True, 20261225, 7, 1)
    ]
    assert winners(store.records, 6).entries() == [("", 40, 9, 9, False, False, 20261224, 1999, 1)]


@pytest.mark.parametrize("game", ["lines"])
def test_lines_unfinished_game(store):
    game = solo_of(store).game
    assert (game.seed, game.first_level, game.level, game.min_run) == (7, 2, 3, 4)
    assert (game.speed_growth, game.score, game.moves, game.spent_us) == (False, 500, 11, 250_000)
    assert str(game.well).split()[-2:] == [".gb.....", ".RR....B"]
    assert {cell: str(chip) for cell, chip in game.pair.chips.items()} == {
        (3, 15): "r",
        (4, 15): "r",
    }


@pytest.mark.parametrize(("phase", "ms"), [("burning", 560), ("falling", 280), ("resting", 200)])
def test_lines_unfinished_game_between_two_pairs(phase, ms):
    game = snapshot.from_bytes((SAMPLES / f"lines-{phase}.bin").read_bytes())
    assert game.phase.name.lower() == phase
    game.advance(ms)
    assert (game.score, str(game.well).split()[-1], game.pair.y) == (540, ".gb....B", 0)


def test_a_section_from_a_later_release(store):
    assert store.records.get("XTRA") == b"from a later release"


def test_every_key_of_settings_ini(store):
    wanted = {
        "general": {"language": "ru", "scale": "150", "player": " Лиса; #1 "},
        "foxhunt": {"foxes": 12, "shade_level2": True, "show_sight": False, "music": True}
        | dict.fromkeys(
            ["lines", "diagonals", "erase_foxes", "update_bearings", "shade_level1"], False
        ),
        "lines": {"start_level": 9, "min_run": 5, "background": "картинки/море #2.png"}
        | {"field_transparency": 0, "board_transparency": 100, "dialog_transparency": 55}
        | {"pause_at_level_start": False, "speed_growth": False}
        | {"show_next": False, "show_landing": True, "music": True},
        "music": {"volume": 35},
    }
    found = {(setting.section, setting.key): store.settings[setting] for setting in SETTINGS}
    for section, values in wanted.items():
        assert {key: found[section, key] for key in values} == values
    empty = ("", None)
    tunes = [("tunes/song.mp3", 185), empty, ("builtin:3", None), *[empty] * 6, ("builtin:1", 20)]
    assert load_playlist(store.settings) == tunes
