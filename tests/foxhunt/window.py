"""What a player does in Fox Hunt's window, and what they see there."""

from tkinter import ttk
from unittest.mock import patch

from common.foxhunt.board.cell_looks import Sprite
from common.foxhunt.daily.saved import number_of
from common.foxhunt.grid import CELLS
from common.foxhunt.hunt.saved import Hunt, Mark
from common.foxhunt.keys import Tab
from common.foxhunt.parts_saved import DAILY_GAMES
from common.foxhunt.puzzles import ALL_GRADES
from common.foxhunt.rules import Options
from common.players.saved_games import SavedGame
from tools.scenes.foxhunt import click_cell, click_tab

ANNA = "[general]\nplayer = Anna\n"
TODAY = 20270201  # A Monday.


def panel(stage):
    return stage.app.screen.panel


def status(stage):
    return stage.app.screen.status.text


def note(stage):
    return stage.app.screen.status.note


def said(stage):
    page = panel(stage).pane.page
    return " ".join([page.title, *page.paragraphs])


def counters(stage):
    return [int(counter.text) for counter in stage.app.screen.counters.counters]


def shown(stage, **wanted):
    """The cells whose faces have these values."""
    return {
        cell
        for cell, face in stage.app.board.faces.items()
        if all(getattr(face, key) == value for key, value in wanted.items())
    }


def placed(stage):
    """The foxes that the player has placed in a puzzle."""
    ready(stage)
    return shown(stage, sprite=Sprite.FOX)


def widgets(parent):
    for child in parent.winfo_children():
        yield child
        yield from widgets(child)


def button(stage, label):
    """The button with this label, on the panel, under the board or on a card."""
    text = stage.app.language(label).replace("&", "")

    def find():
        buttons = (w for w in widgets(stage.app.screen) if isinstance(w, ttk.Button))
        return next((w for w in buttons if w["text"] == text and w.winfo_viewable()), None)

    stage.wait(find)
    return find()


def press(stage, label):
    stage.click(button(stage, label))


def offered(stage, drop_down):
    stage.root.tk.eval(str(drop_down["postcommand"]))
    return list(map(str, stage.root.tk.splitlist(stage.root.tk.call(drop_down, "cget", "-values"))))


def pick(stage, drop_down, start):
    """Choose the entry of a drop-down list that starts with this text."""
    entries = offered(stage, drop_down)
    drop_down.current(next(n for n, entry in enumerate(entries) if entry.startswith(start)))
    drop_down.event_generate("<<ComboboxSelected>>")
    stage.settle()


def choose_from(stage, drop_down, name):
    """Choose a player from a list, adding them if they are new."""
    if name in offered(stage, drop_down):
        pick(stage, drop_down, name)
    else:
        pick(stage, drop_down, "New player…")
        stage.fill(stage.controls(ttk.Entry)[0], name)
        stage.tap("Return")


def become(stage, name):
    """Change the player by whatever the panel offers for it."""
    field = next(w for w in widgets(panel(stage)) if isinstance(w, ttk.Combobox))
    if field.instate(["readonly"]):
        choose_from(stage, field, name)
    else:
        stage.fill(field, name)
        stage.tap("Return")
    ready(stage)


def ready(stage):
    """Wait until a puzzle has been made. Returns the mode."""
    stage.wait(lambda: getattr(stage.app.mode, "ready", True))
    return stage.app.mode


def open_puzzle(stage, grade):
    click_tab(stage, Tab.PUZZLES)
    stage.click(panel(stage).grades.buttons[1 + ALL_GRADES.index(grade)])
    return ready(stage)


def open_calendar(stage):
    stage.tap("Control-2")
    if not stage.app.dialog:  # The first press has continued an unfinished game.
        stage.tap("Control-2")


def open_daily(stage, kind="hunt"):
    open_calendar(stage)
    stage.click_text("Play the &hunt" if kind == "hunt" else "Solve the pu&zzle")
    return ready(stage)


def open_duel(stage):
    click_tab(stage, Tab.DUEL)
    return stage


def paste(stage, text):
    stage.root.clipboard_clear()
    stage.root.clipboard_append(text)
    stage.tap("Control-v")


def game_of(stage):
    """The hunt or the duel on the board, for the tests to know where its foxes are."""
    session = stage.app.mode.panel_owner.session
    return (session.duel if session.tab is Tab.DUEL else session.hunt).game


def empty_cell(stage):
    game = game_of(stage)
    return next(cell for cell in CELLS if cell not in game.foxes and cell not in game.numbers)


def miss(stage, times=1):
    for _time in range(times):
        click_cell(stage, empty_cell(stage))


def catch(stage, foxes=99):
    for fox in sorted(game_of(stage).hidden)[:foxes]:
        click_cell(stage, fox)


def win(stage):
    """Catch every fox, and return what the card says of it."""
    catch(stage)
    press(stage, "Result")
    return " ".join(stage.app.screen.card.card.remarks)


def place(stage, foxes=99):
    """Place more of the puzzle's foxes, or all of them."""
    solving = ready(stage).solving
    for fox in sorted(solving.puzzle.foxes - solving.foxes)[:foxes]:
        click_cell(stage, fox)


def solve(stage):
    place(stage)
    return said(stage)


def walk_to(stage, cell):
    stage.tap("Left")
    x, y = (b - a for a, b in zip(stage.app.board.cursor, cell, strict=True))
    stage.tap(*["Right"] * x, *["Left"] * -x, *["Down"] * y, *["Up"] * -y)


def import_folder(stage, folder):
    stage.tap("Control-r")
    stage.click_text("&Import…")
    stage.fill(stage.controls(ttk.Entry)[0], str(folder))
    stage.tap("Return")
    stage.wait(lambda: stage.app.dialog and not stage.controls(ttk.Entry))
    stage.tap("Escape")


def saved_elsewhere(stage, day):
    """Give the player an unfinished hunt of this day, last played long ago."""
    hunt = Hunt(number_of(day), 8, Options())
    hunt.put_marks({(0, 0): Mark.MAYBE})
    with patch("time.time_ns", return_value=0):
        SavedGame(stage.app.players.current, DAILY_GAMES, hunt.number).save(hunt.to_bytes())


def sees_the_file(stage, writer):
    """Let `stage` notice what the window `writer` has saved, as it would after its next save."""
    writer.wait(lambda: not writer.app.store.busy)
    stage.app.store.records.refresh()
    stage.wait(lambda: not stage.app.store.busy)
    stage.app.records_changed()
    ready(stage)
