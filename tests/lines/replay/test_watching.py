"""Watching and practice, in the real window and in real processes."""

import os
import sys
import threading
import zlib
from pathlib import Path
from tkinter import filedialog

import pytest

from common.lines import snapshot
from common.lines.bot import best_place
from common.lines.keys import Viewing
from common.lines.replay import dialog as replay_files, mode as watching
from common.lines.replay.file_format import MAX_STEPS, pack_file, unpack_file
from common.lines.replay.mode import Watching, watch_file
from common.lines.replay.playback import Replay
from common.lines.replay.view import Choice
from common.lines.rules import Game
from common.lines.solo.practice_mode import Practice
from common.lines.solo.winners_saved import Winner, winners
from common.startup.flags import parse_flags
from common.ui.widgets.table import ChoiceTable
from tools import PROJECT
from tools.scenes.lines import put_on_screen

from ... import desktop
from ...folder import STOCK_PYTHON, run, section, unfinished
from ..play import state

SAMPLE = Path(__file__).parents[2] / "samples" / "replay-1" / "game.replay"


def watched(stage):
    stage.wait(lambda: isinstance(stage.app.mode, Watching))
    return stage.app.mode


@pytest.fixture
def stage(open_game):
    """The sample, paused at its start."""
    stage = open_game("lines", replay=str(SAMPLE))
    assert watched(stage).running
    stage.tap("space", "Home")
    return stage


def click(stage, order):
    left, top, right, bottom = stage.app.screen.view.buttons[order].box
    stage.click(stage.app.screen, ((left + right) // 2, (top + bottom) // 2))


def on_screen(stage):
    screen = stage.app.screen
    items = [item for item in screen.find_withtag("!backing") if screen.type(item) == "text"]
    return "\n".join(screen.itemcget(item, "text") for item in items)


def notice(stage):
    stage.wait(lambda: stage.app.dialog and stage.app.dialog.title == "Lines")
    stage.settle()
    words = stage.words()
    stage.tap("Return")
    return words


def finish(stage, score, number, **rules):
    game = Game(seed=number, **rules)
    game.score = score
    put_on_screen(stage, game)
    game.advance(10**7)
    return game


def test_the_keys_step_jump_and_set_the_speed(stage):
    mode, game = stage.app.mode, stage.app.mode.game
    stage.tap("Right", "Right", "Right", "Left")
    assert game.moves == 2 and "Move 2 of 58" in on_screen(stage)
    stage.wait(lambda: stage.timers() == 0)
    first = game.level
    for key, level in (("Next", 1), ("Right", 1), ("Prior", 1), ("Prior", 0), ("Prior", 0)):
        stage.tap(key)
        assert game.level == first + level
    stage.tap("Down", "Down")
    assert mode.speed == 0.5
    stage.tap(*["Up"] * 6, "End", "Left", "space")
    stage.wait(lambda: not mode.running)
    assert mode.speed == 8 and state(game) == state(mode.replay.final)
    assert "Game over" in on_screen(stage)
    stage.wait(lambda: stage.timers() == 0)
    stage.tap("space")
    assert mode.running and game.level == first


def test_the_mouse_does_it_all_too(stage):
    mode, game, screen = stage.app.mode, stage.app.mode.game, stage.app.screen
    click(stage, Choice("level", 4))
    click(stage, Choice("level", 5))  # the game never came so far
    assert (game.level, game.level_moves) == (4, 0)
    click(stage, Viewing.NEXT_PAIR)
    assert game.level_moves == 1
    click(stage, Choice("speed", 4))
    left, top, right, _bottom = screen.view.timeline.box
    screen.event_generate("<ButtonPress-1>", x=(left + right) // 2, y=top + 4)
    assert game.moves == 29
    screen.event_generate("<B1-Motion>", x=left - 50, y=top + 40)
    screen.event_generate("<ButtonRelease-1>", x=left - 50, y=top + 40)
    screen.event_generate("<Motion>", x=right, y=top + 4)
    assert game.moves == 0
    click(stage, Viewing.PLAY_OR_PAUSE)
    assert mode.running and mode.speed == 4
    click(stage, Viewing.LEAVE)
    assert stage.app.mode.is_own_game


def test_watching_goes_on_in_another_language_and_leaks_nothing(stage):
    stage.tap("Right")
    stage.choose("&View", "&Language", "Русский")
    assert "Ход 1 из 58" in on_screen(stage)
    counts = set()
    for _round in range(3):
        stage.tap("Escape")
        watch_file(stage.app, SAMPLE)
        watched(stage)
        stage.tap("End")
        counts.add((len(stage.app.screen.find_all()), len(stage.root.image_names())))
    assert len(counts) == 1


def test_playing_on_is_practice_and_changes_no_record(stage, tmp_path):
    stage.tap("End", "Control-p")
    mode, game = stage.app.mode, stage.app.mode.game
    assert isinstance(mode, Practice) and game.lost
    assert "Ctrl+Z: take back" in on_screen(stage) and "F3: hint" in on_screen(stage)
    stage.tap("Control-z", "Escape", "Control-z", "Control-z")
    assert (game.moves, game.over) == (55, False)
    stage.tap("F3")
    assert mode.hint == best_place(game) is not None
    stage.tap("Return", "space")
    assert game.moves == 56 and mode.hint is None
    game.advance(10**7)
    stage.quit()
    assert not (tmp_path / "replays").exists()
    assert not unfinished(tmp_path, "lines") and not section(tmp_path, f"LW{game.min_run:02}")


def test_a_scored_game_has_no_take_back_and_no_hint(open_game):
    stage = open_game("lines")
    stage.tap("Return", "space")
    game = stage.app.mode.game
    stage.wait(lambda: game.pair)
    stage.tap("Escape")
    before = state(game), len(stage.app.screen.find_all())
    stage.tap("Control-z", "F3")
    assert (state(game), len(stage.app.screen.find_all())) == before
    assert "F3" not in on_screen(stage)


def test_winners_watches_an_entry_and_plays_its_number_again(open_game):
    stage = open_game("lines")
    winners(stage.app.store.records, 5).enter(Winner("Old", 9000, 3, 9, True, False, 20260101, 77))
    first = finish(stage, 5000, 123456, level=2, min_run=5, speed_growth=False)
    stage.tap("Control-r", "Escape")
    last = finish(stage, 3000, 42, min_run=5)
    stage.choose("&Game", "&Winners")
    (table,) = stage.controls(ChoiceTable)
    assert table.chosen == 3 and str(table.item("2", "values")[-1]) == "123456"
    stage.click(table, (50, table.bbox("1")[1] + 4))
    stage.tap("Alt-w")
    assert "This game has no replay." in stage.words()
    stage.tap("Down", "Alt-w")
    assert state(watched(stage).replay.final) == state(first)
    stage.tap("Escape")
    assert stage.controls(ChoiceTable)[0].chosen == 2
    stage.tap("Alt-p")
    stage.wait(lambda: isinstance(stage.app.mode, Practice))
    again = stage.app.mode.game
    assert (again.seed, again.level, again.min_run, again.speed_growth) == (123456, 2, 5, False)
    stage.choose("&Game", "P&ractice and replays", "Watch the &last game")
    assert state(watched(stage).replay.final) == state(last)
    stage.tap("Escape")
    assert stage.app.mode.game is again


def test_a_copy_is_saved_and_opened(stage, tmp_path, monkeypatch):
    def answer(path):
        for chooser in ("asksaveasfilename", "askopenfilename"):
            monkeypatch.setattr(filedialog, chooser, lambda **_options: str(path))

    for path, cause in (
        (tmp_path / "gone" / "a.replay", "no such file or folder"),
        (tmp_path / "replays" / "last-game.replay", "game's own files"),
    ):
        answer(path)
        stage.tap("Control-s")
        assert cause in notice(stage)
    answer(copy := tmp_path / "другу 1.replay")
    stage.tap("Control-s")
    stage.wait(lambda: stage.app.dialog and "has been saved" in stage.words())
    stage.tap("Return")
    assert unpack_file(copy.read_bytes()) == unpack_file(SAMPLE.read_bytes())
    stage.tap("Escape")
    stage.choose("&Game", "P&ractice and replays", "&Open replay")
    assert watched(stage).replay.final.score == 1100


def test_a_bad_file_is_refused_by_its_cause_and_the_game_is_untouched(open_game, tmp_path):
    stage = open_game("lines")
    stage.tap("Return", "Left", "Escape")
    mode, before, data = stage.app.mode, state(stage.app.mode.game), SAMPLE.read_bytes()
    newer = data[:8] + b"\3\0" + data[10:14]
    newer += zlib.crc32(data[18:], zlib.crc32(newer)).to_bytes(4, "little") + data[18:]
    files = {"damaged": data[:-1], "not a replay": b"GIF89a", "newer": newer}
    files["larger than 4 MB"] = data + bytes(4 << 20)
    paths = {"no such file": tmp_path / "absent", "it is a folder": tmp_path}
    for n, (cause, content) in enumerate(files.items()):
        paths[cause] = tmp_path / f"{n}.replay"
        paths[cause].write_bytes(content)
    if sys.platform != "win32":
        os.mkfifo(paths.setdefault("not an ordinary file", tmp_path / "pipe"))
    for cause, path in paths.items():
        watch_file(stage.app, path)
        assert cause in notice(stage)
    assert stage.app.mode is mode and state(mode.game) == before


def test_a_dead_path_and_a_long_file_can_be_cancelled(open_game, tmp_path, monkeypatch):
    stage, revived = open_game("lines"), threading.Event()
    long = tmp_path / "long.replay"
    waits = zlib.compress(b"\xe0\x01" * MAX_STEPS)
    long.write_bytes(pack_file(unpack_file(SAMPLE.read_bytes())._replace(deflated_steps=waits)))
    monkeypatch.setattr(replay_files, "_PATIENCE_SECONDS", 0)
    for read in (replay_files.read_replay, lambda _path: revived.wait(30) and SAMPLE.read_bytes()):
        monkeypatch.setattr(watching, "read_replay", read)
        watch_file(stage.app, long)
        assert "Opening the replay" in stage.words()
        stage.dialog.press("Escape")
        stage.wait(lambda: stage.timers() == 0)
        assert stage.app.mode.is_own_game and not stage.app.dialog
    revived.set()


def test_a_replay_dropped_on_the_script_is_watched(open_game):
    dropped = parse_flags("lines", "", [str(SAMPLE)])
    assert dropped == parse_flags("lines", "", ["--replay", str(SAMPLE)])
    assert not open_game("lines", replay=dropped.replay).app.mode.is_own_game


def test_only_lines_takes_the_flag():
    assert "--replay FILE" in run(*STOCK_PYTHON, PROJECT / "lines.pyw", "--help")[1]
    assert run(*STOCK_PYTHON, PROJECT / "foxhunt.pyw", "--replay", SAMPLE)[0] == 2


def test_a_launch_with_an_unfinished_game_loads_no_watching_code(open_game, tmp_path):
    stage = open_game("lines")
    stage.tap("Return", "space")
    stage.quit()
    code = (
        f"import sys; sys.path.insert(0, {str(PROJECT)!r}); import pathlib\n"
        "from common.launch import SETTINGS, Store; import common.lines.app\n"
        "from common.lines.window import SavedSolo; from common.ui.shell import Players\n"
        f"store = Store(pathlib.Path({str(tmp_path)!r}), SETTINGS, game='lines')\n"
        "print(SavedSolo(store, Players(store).current).resumed, *sys.modules)"
    )
    resumed, *loaded = run(*STOCK_PYTHON, "-c", code)[1].split()
    assert resumed == "True" and "common.lines.replay.recorder" in loaded
    assert [
        name for name in loaded if name.endswith(("playback", "replay.mode", "practice_mode"))
    ] == []


def test_a_record_that_is_ahead_is_mended_once_the_window_shows(open_game, open_store, tmp_path):
    replay = Replay(SAMPLE.read_bytes())
    replay.go_to_level(replay.levels[-1])
    replay.step_forward()
    (tmp_path / "replays").mkdir()
    (tmp_path / f"replays/unfinished-{replay.game.seed}.replay").write_bytes(SAMPLE.read_bytes())
    store = open_store()
    store.records.put("LGAM", snapshot.to_bytes(replay.game))
    store.close()
    stage = open_game("lines")
    stage.wait(lambda: stage.app.mode.game.level_moves == 1 and stage.timers() == 0)


def test_a_game_survives_a_restart_and_a_kill_as_one_replay(tmp_path):
    def saved_moves():
        return snapshot.summary(saved).moves if (saved := unfinished(tmp_path, "lines")) else 0

    def drop_until(condition):
        desktop.tap("Return")
        desktop.wait_until(lambda: condition() or desktop.tap("Up", "space"))

    command = [*STOCK_PYTHON, PROJECT / "lines.pyw", "--data-dir", tmp_path, "--scale", "100"]
    (tmp_path / "settings.ini").write_text("[lines]\nstart_level = 5\nmin_run = 6")
    with desktop.launch(command) as (process, window):
        drop_until(lambda: saved_moves() >= 1)
        window.close()
        assert process.wait(30) == 0
    moves = saved_moves()
    with desktop.launch(command) as (process, window):
        drop_until(lambda: saved_moves() > moves)
        process.kill()
    game, last = (
        snapshot.from_bytes(unfinished(tmp_path, "lines")),
        tmp_path / "replays/last-game.replay",
    )
    with desktop.launch(command) as (process, window):
        drop_until(last.exists)
        window.close()
        assert process.wait(30) == 0
    replay = Replay(last.read_bytes())
    assert state(replay.game) == state(Game(5, 6, game.seed)) and replay.final.lost
    assert replay.cut_at(game) and not list(last.parent.glob("unfinished*.replay"))
