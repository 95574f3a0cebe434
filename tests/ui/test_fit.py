"""Every screen and dialog, in both languages at every scale: all text fits and is translated."""

import re
import tkinter as tk
from itertools import combinations
from tkinter import ttk

import pytest

from common.foxhunt.hunt.texts_view import itemised
from common.foxhunt.rules import Move
from common.foxhunt.scoring import POINTS, Bonus
from common.lines.screen import layout
from common.locale.language import LANGUAGES
from common.locale.message import Message
from common.ui.widgets.canvas_text import wrap
from tools.catalogue import SOURCE, read_po
from tools.scenes import tour

CATALOGUE = read_po(SOURCE / "locale/ru.po")
ALL_TEXTS = [text.replace("&", "") for key, forms in CATALOGUE.items() for text in (*key, *forms)]
# Names of keys and files, and the sample players, are the same in both languages.
LATIN = {"Enter", "Esc", "Tab", "Pause", "MIT", "Windows", "records", "dat", "bak"}
LATIN |= {"Ctrl", "Alt", "Shift", "Home", "End"}
LATIN |= {"PNG", "GIF", "JPEG", "BMP", "WebP", "Pillow"}
LATIN |= {"PgUp", "PgDn", "Backspace"}
LATIN |= {"Radio", "Tally", "ho"}


def widgets(parent):
    for child in parent.winfo_children():
        if child.winfo_ismapped():
            yield child
            yield from widgets(child)


def text_items(canvas, tags="!backing"):
    items = [item for item in canvas.find_withtag(tags) if canvas.type(item) == "text"]
    return {item: text for item in items if (text := str(canvas.itemcget(item, "text")))}


def shown_texts(root):
    for widget in widgets(root):
        if isinstance(widget, tk.Canvas):
            yield from text_items(widget).values()
        elif isinstance(widget, ttk.Treeview):
            yield from (widget.heading(column, "text") for column in widget["columns"])
            for row in widget.get_children():
                yield from map(str, widget.set(row).values())
        elif "text" in widget.keys():  # noqa: SIM118
            yield str(widget["text"])


def inside(box, room, slack=0):
    return all(b >= r - slack for b, r in zip(box[:2], room[:2], strict=True)) and all(
        b <= r + slack for b, r in zip(box[2:], room[2:], strict=True)
    )


def overlap(a, b):
    """Tk's box round a text is a pixel larger than the text."""
    return min(a[2], b[2]) - max(a[0], b[0]) > 2 and min(a[3], b[3]) - max(a[1], b[1]) > 1


def faults(stage):
    app, look = stage.app, stage.app.look
    for text in shown_texts(stage.root):
        for line in text.splitlines():
            if line.endswith("…") and not any(known.endswith(line) for known in ALL_TEXTS):
                yield f"cut short: {line}"
        if app.language.code == "ru" and (words := set(re.findall("[A-Za-z]{2,}", text)) - LATIN):
            yield f"not Russian: {words}"
    for widget in widgets(stage.root):
        size = widget.winfo_width(), widget.winfo_height()
        if isinstance(widget, tk.Canvas):
            for item, text in text_items(widget).items():
                if not inside(widget.bbox(item), (0, 0, *size), slack=1):
                    yield f"off its canvas: {text}"
        elif not isinstance(widget, ttk.Entry | ttk.Scale) and (
            widget.winfo_reqwidth() > size[0] or widget.winfo_reqheight() > size[1]
        ):
            yield f"squeezed: {widget}"
    if app.dialog:
        canvas = app.dialog.canvas
        controls = {n: "" for n in canvas.find_withtag("dialog") if canvas.type(n) == "window"}
        parts = {
            canvas.bbox(n): t
            for n, t in (controls | text_items(canvas, "dialog&&!backing")).items()
        }
        yield from (
            f"overlap: {parts[a]} {parts[b]}" for a, b in combinations(parts, 2) if overlap(a, b)
        )
    if app.name == "lines":
        screen = app.screen
        if app.dialog:
            frame = app.dialog.frame
            room = frame.x, frame.y, frame.x + frame.width, frame.y + frame.height
            if not inside(room, look.box((0, 0, *layout.SCREEN))):
                yield "the dialog is larger than the screen"
            yield from (f"outside: {text}" for box, text in parts.items() if not inside(box, room))
        shown = screen.view.layout
        places = shown.fields + shown.boards + shown.next_boards
        for item, text in text_items(screen, "!dialog&&!backing").items():
            if not any(inside(screen.bbox(item), look.box(box)) for box in places):
                yield f"off its board: {text}"


@pytest.mark.parametrize("scale", [100, 150, 200, 300])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["foxhunt", "lines"])
def test_every_screen(game, language, scale, tmp_path):
    found = {}
    for scene, stage in tour(game, tmp_path, language, scale):
        if stage.app.look.scale != scale:
            pytest.skip(f"the screen is too small for {scale}%")
        stage.update()
        found[scene] = list(faults(stage))
    assert len(found) > 15
    assert {scene: wrong for scene, wrong in found.items() if wrong} == {}


@pytest.mark.parametrize("game", ["foxhunt", "lines"])
def test_the_check_notices_a_text_that_is_too_long_or_untranslated(open_game, game):
    stage = open_game(game, lang="ru")
    stage.app.tell(Message("W" * 99))
    stage.wait(lambda: stage.app.dialog)
    assert {fault.partition(":")[0] for fault in faults(stage)} == {"cut short", "not Russian"}


@pytest.mark.parametrize("scale", [100, 150, 200, 300])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_richest_move_fits_the_status_line(open_game, language, scale):
    stage = open_game("foxhunt", lang=language, scale=scale)
    never_with_a_first_move = {Bonus.RUN, Bonus.RUN_FROM_START, Bonus.NOT_ERASED, Bonus.NO_HELP}
    points = {bonus: POINTS[bonus] for bonus in Bonus if bonus not in never_with_a_first_move}
    stage.app.screen.status.show(itemised(stage.app.language, Move((9, 9), True, 0, points)), "")
    assert list(faults(stage)) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_of_a_skipped_tune_fits_the_music_board(open_game, language):
    stage = open_game("lines", lang=language)
    blocks = (SOURCE / "locale/ru.po").read_text("utf-8").split("\n\n")
    causes = [key[0] for key, block in zip(CATALOGUE, blocks, strict=True) if "#: audio/" in block]
    values = {"code": 23, "size": 200, "time": 30, "tune": "", "name": "", "type": "Ogg Vorbis"}
    values["cause"] = Message("the disk is full")
    for cause in causes:
        text = f"a long name of a tune.mid: {stage.app.language(cause, **values)}"
        assert len(wrap(text, stage.app.look.font(), 148)) <= 5, text
    assert len(causes) > 10
