"""Saved puzzles and duels, and what the window does with damaged ones."""

import shutil
from random import Random

import pytest

from common.foxhunt.daily.month_view import Month
from common.foxhunt.duel.rules import Duel
from common.foxhunt.duel.saved import SavedDuel
from common.foxhunt.parts_saved import GAME_KINDS
from common.foxhunt.puzzle.saved import PuzzleProgress
from common.players.player import new_identity
from common.players.saved_games import SavedGame
from tools import PROJECT

from . import window as w


def test_a_puzzle_comes_back_exactly_and_so_does_one_of_release_1_1():
    progress = PuzzleProgress(7, "hard")
    progress.marks = {(9, 9): True, (0, 1): False}
    progress.milliseconds, progress.hints, progress.changes = 5000, 1, 2
    data = progress.to_bytes()
    for saved in (data, data[:-5]):
        back = PuzzleProgress.from_bytes(saved)
        assert vars(back) == vars(progress) and list(back.marks) == list(progress.marks)


def test_a_saved_duel_is_checked_whole():
    duel = Duel(5, first=1, wins_before=(2, 3))
    for cell in ((0, 0), min(duel.game.foxes), (9, 9)):
        duel.play(cell)
    data, second = SavedDuel(duel, 2).to_bytes(), new_identity("Boris")
    back, opponent, _nobody = SavedDuel.from_bytes(data)
    assert (opponent, back.turn, back.wins, back.caught_by) == (
        2,
        duel.turn,
        (2, 3),
        duel.caught_by,
    )
    assert SavedDuel.from_bytes(SavedDuel(duel, 0, second).to_bytes()).second == second
    for bad in (data[:-1], data + b"\0", data[:-1] + b"\xff", SavedDuel(duel, 4).to_bytes()):
        with pytest.raises(ValueError):
            SavedDuel.from_bytes(bad)


def test_no_damage_to_a_saved_game_stops_the_window(open_game, calendar):
    stage, random = open_game("foxhunt", ini=w.ANNA), Random(1)
    app, player, sound = stage.app, stage.app.players.current, []
    app.store.tell = lambda _notice: None
    w.open_daily(stage)
    w.miss(stage, 2)
    w.open_daily(stage, "puzzle")
    w.place(stage, 2)
    w.open_puzzle(stage, "easy")
    w.place(stage, 2)
    w.catch(w.open_duel(stage), 2)
    app.back_to_hunt()
    for kind in GAME_KINDS:
        sound += [(kind, state) for state in kind.waiting(player)]
    assert len(sound) == 4
    for kind, state in sound * 12:
        bad = bytearray(state.data[: random.choice([None, random.randrange(1, len(state.data))])])
        bad[random.randrange(len(bad))] = random.randrange(256)
        saved = SavedGame(player, kind, *state[:2])
        saved.save(bytes(bad))
        assert app.resume(saved)
        w.ready(stage)
        app.back_to_hunt()


def test_every_unfinished_game_of_release_1_1_opens_in_the_window(open_game, tmp_path, calendar):
    shutil.copytree(PROJECT / "tests/samples/release-1.1", tmp_path, dirs_exist_ok=True)
    (tmp_path / "records.unmerged-1.dat").unlink()
    calendar.today = 20261222
    stage = open_game("foxhunt", player="Лиса 🦊")
    w.open_puzzle(stage, "medium")
    assert (w.note(stage), w.placed(stage), w.counters(stage)[0]) == ("Puzzle\n1999", {(9, 6)}, 2)
    w.open_daily(stage, "puzzle")
    assert (w.placed(stage), w.counters(stage)[0]) == ({(9, 5)}, 1)
    w.open_calendar(stage)
    stage.tap("Alt-c")
    assert "8 moves" in stage.root.clipboard_get()
    stage.click(stage.controls(Month)[0].canvas, stage.controls(Month)[0].box(21)[:2])
    stage.tap("Return")
    assert w.shown(stage, open=True) == {(0, 0), (5, 4)}
    stage.tap("Control-4")
    assert w.note(stage) == "Duel\n2 : 1" and w.shown(stage, open=True) >= {(0, 4), (0, 0), (5, 4)}
