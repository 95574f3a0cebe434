"""Both games as a player meets them: a copied folder, a stock Python, real keys and clicks."""

import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from common.foxhunt.hunt.saved import Hunt
from common.lines import snapshot
from common.lines.rules import Game
from common.storage.files import disk

from . import desktop
from .desktop import tap, wait_until
from .folder import STOCK_PYTHON, copy_of_product, run, section, unfinished

BOARD_POINT = (150, 250)


@pytest.fixture
def folder(tmp_path):
    return copy_of_product(tmp_path / "Мои игры [старые]")


@contextmanager
def playing(folder, game, *flags, python=STOCK_PYTHON):
    """Start from another directory. Unless the block kills the game, it is closed and must go."""
    command = [*python, folder / f"{game}.pyw", "--lang", "en", "--scale", "100", *flags]
    with desktop.launch(command, cwd=folder.parent) as (process, window):
        yield process, window
        if process.poll() is None:
            window.close()
            assert process.wait(60) == 0
    assert not (folder / "error.log").exists()


def printed(folder, game, flag):
    return run(*STOCK_PYTHON, folder / f"{game}.pyw", flag, "--lang", "en")[1]


def saved_hunt(folder):
    data = unfinished(folder, "foxhunt")
    return Hunt.from_bytes(data) if data else None


def saved_lines(folder):
    data = unfinished(folder, "lines")
    return snapshot.from_bytes(data) if data else None


def drop_pairs_until(condition):
    wait_until(lambda: condition() or tap("space"), 120)


def test_fox_hunt_from_the_deal_to_a_record_and_the_next_launch(folder):
    with playing(folder, "foxhunt") as (_, window):
        assert window.title == "Fox Hunt"
        tap("Alt-p")
        desktop.type_text("Лиса 1")
        tap("Alt-f", "3", "Return", "Alt-d")
        window.click(*BOARD_POINT)
        hunt = wait_until(lambda: saved_hunt(folder))
        x, y = hunt.game.history[0].cell
        for across, down in sorted(hunt.game.hidden):
            tap(*["Right"] * (across - x), *["Left"] * (x - across))
            tap(*["Down"] * (down - y), *["Up"] * (y - down), "space")
            x, y = across, down
        wait_until(lambda: section(folder, "FR03"))
    (line,) = printed(folder, "foxhunt", "--records").splitlines()
    assert f"moves={1 + hunt.game.left}\t" in line and line.endswith("name=Лиса 1")

    with playing(folder, "foxhunt") as (_, window):
        window.click(*BOARD_POINT)
        hunt = wait_until(lambda: saved_hunt(folder))
    assert (hunt.foxes, hunt.game.options.diagonals) == (3, False)
    assert printed(folder, "foxhunt", "--records").splitlines() == [line]
    made = {path.name for path in folder.iterdir()} - {
        "foxhunt.pyw",
        "lines.pyw",
        "common",
        "images",
    }
    assert made == {"records.dat", "records.bak", "settings.ini"}


def test_lines_from_the_deal_to_a_record_and_the_next_launch(folder):
    def setting_is(line):
        data = disk.read(folder / "settings.ini", 1 << 20)  # it waits out a replacement on Windows
        return line in (data or b"").decode().splitlines()

    with playing(folder, "lines") as (_, window):
        assert window.title == "Lines"
        tap("Alt-o", "l", "Alt-3", "Return")
        wait_until(lambda: setting_is("min_run = 3"))
        tap("Alt-v", "b", "Right", "Return")  # a click could overtake the menu's closing
        wait_until(lambda: setting_is("background = 2"))
        while not section(folder, "LW03"):  # most games played so burn something before they end
            tap("F2", "Return", "Return")
            drop_pairs_until(lambda: saved_lines(folder))
            drop_pairs_until(lambda: not saved_lines(folder))
        tap("Control-r")
        desktop.type_text("Фишка")
        tap("Return")
        wait_until(lambda: setting_is("player = Фишка"))
    (line,) = printed(folder, "lines", "--records").splitlines()
    assert line.startswith("min_run=3\tplace=1\t") and line.endswith("name=Фишка")

    with playing(folder, "lines"):
        tap("Return")
        drop_pairs_until(lambda: saved_lines(folder))
    assert saved_lines(folder).min_run == 3
    assert printed(folder, "lines", "--records").splitlines() == [line]


def test_after_a_kill_fox_hunt_resumes_from_its_last_move(folder):
    with playing(folder, "foxhunt") as (process, _):
        tap("space")
        number = wait_until(lambda: saved_hunt(folder)).number
        process.kill()
        process.wait()
    with playing(folder, "foxhunt"):
        tap("Right", "space")
        wait_until(lambda: saved_hunt(folder).game.moves == 2)
    assert saved_hunt(folder).number == number


def test_after_a_kill_lines_resumes_from_its_last_pair(folder):
    with playing(folder, "lines") as (process, _):
        tap("Return", "space")
        seed = wait_until(lambda: saved_lines(folder)).seed
        process.kill()
        process.wait()
    with playing(folder, "lines"):
        tap("Return")
        drop_pairs_until(lambda: saved_lines(folder).moves > 1)
    assert saved_lines(folder).seed == seed


def test_the_systems_key_repeat_drops_one_pair_and_turns_it_once(folder):
    (folder / "settings.ini").write_text("[lines]\nstart_level = 25\nmin_run = 6")
    with playing(folder, "lines"):
        tap("Return")
        with desktop.holding("Up"):  # for as long as the pair takes to fall by itself
            first = wait_until(lambda: saved_lines(folder), 60)
        with desktop.holding("Left"):
            second = wait_until(lambda: (game := saved_lines(folder)).moves == 2 and game, 60)
    chips = [
        {cell for cell, chip in game.well.chips.items() if not chip.target}
        for game in (first, second)
    ]
    upper, lower = (first.well.chips[cell] for cell in sorted(chips[0]))
    dealt = Game(seed=first.seed).pair
    assert ({x for x, _ in chips[0]}, upper, lower) == ({3}, dealt.first, dealt.second)
    assert {x for x, _ in chips[1] - chips[0]} == {0, 1}


def test_a_new_release_unpacked_over_an_old_folder_keeps_the_game(folder):
    with playing(folder, "foxhunt"):
        tap("space")
        number = wait_until(lambda: saved_hunt(folder)).number
    copy_of_product(folder)
    with playing(folder, "foxhunt"):
        tap("Right", "m")
        wait_until(lambda: saved_hunt(folder).marks)
    assert saved_hunt(folder).number == number


@pytest.mark.skipif(sys.platform != "win32", reason="pythonw is Windows' own")
@pytest.mark.parametrize("game", ["foxhunt", "lines"])
def test_a_double_click_plays_with_no_console(folder, game):
    pythonw = [str(Path(STOCK_PYTHON[0]).with_name("pythonw.exe")), *STOCK_PYTHON[1:]]
    with playing(folder, game, python=pythonw):
        tap("Return", "space")
        wait_until(lambda: unfinished(folder, game))


@pytest.mark.skipif(sys.platform != "linux", reason="the layout is switched with setxkbmap")
@pytest.mark.parametrize("layout", ["us", "ru"])
def test_shortcuts_work_with_caps_lock_on_either_layout(folder, layout):
    def keys(*codes):
        assert run("xdotool", "key", *codes)[0] == 0

    c, d, m, p, q, v, end = "54", "40", "58", "33", "24", "55", "115"
    caps_lock, control, alt = "66", "37", "64"
    (folder / "settings.ini").write_text("[general]\nplayer = Li")
    with playing(folder, "foxhunt") as (process, _):
        keys("50")  # the first key from xdotool resets the layout
        try:
            assert run("setxkbmap", layout)[0] == 0
            keys(caps_lock, m, f"{alt}+{d}")
            wait_until(lambda: (hunt := saved_hunt(folder)) and not hunt.game.options.diagonals)
            keys(f"{alt}+{p}", f"{control}+{c}", end, f"{control}+{v}", f"{control}+{q}")
            assert process.wait(60) == 0
        finally:
            keys(caps_lock)
            run("setxkbmap", "us")
    assert "player = LiLi\n" in printed(folder, "foxhunt", "--show-settings")


@pytest.mark.parametrize(("game", "key"), [("foxhunt", "Escape"), ("lines", "Return")])
def test_a_lone_backup_is_asked_about_before_the_game_opens(folder, game, key):
    with playing(folder, game):
        tap("Return", "space")
        wait_until(lambda: unfinished(folder, game))
    saved, backup = unfinished(folder, game), (folder / "records.bak").read_bytes()
    (folder / "records.dat").unlink()
    command = [*STOCK_PYTHON, folder / f"{game}.pyw", "--lang", "en"]
    with desktop.launch(command) as (process, question):
        tap("Left", "x", key)
        window = desktop.find_window(process.pid, "Lines" if game == "lines" else "Fox Hunt")
        wait_until(lambda: window.is_focused or tap("Escape"))  # A notice may be over it by now.
        window.wait_for_focus()
        assert not question.is_shown
        window.close()
        assert process.wait(60) == 0
    assert not (folder / "error.log").exists()
    assert unfinished(folder, game) == (saved if key == "Return" else b"")
    if key == "Escape":
        assert backup in [path.read_bytes() for path in folder.glob("records*")]


def test_a_dialog_of_fox_hunt_takes_the_keyboard_and_gives_it_back(folder):
    with playing(folder, "foxhunt") as (process, window):
        known = desktop.shown_windows()
        tap("space", "F3")
        desktop.find_window(process.pid, known=known).wait_for_focus()
        tap("Return")
        wait_until(lambda: (hunt := saved_hunt(folder)) and hunt.assisted)
        window.wait_for_focus()
        wait_until(lambda: tap("Right", "space") or saved_hunt(folder).game.moves > 1)
