"""A control that can do nothing is not shown."""

from tkinter import ttk

import pytest

from common.ui.dialogs.long_text import LongText


def test_a_scroll_bar_shows_only_while_there_is_more_text_than_fits(open_game):
    stage = open_game("foxhunt")
    dialog = stage.app.open_dialog()
    page = LongText(dialog, 200, 3)
    dialog.show("Text", page.box)
    stage.settle()
    [bar] = stage.controls(ttk.Scrollbar)
    for paragraphs, shown in ((3, True), (2, False), (9, True)):
        page.show(["Text"] * paragraphs)  # with a blank line between each two
        stage.wait(lambda shown=shown: bar.winfo_ismapped() == shown, 5)


@pytest.mark.parametrize("pillow", [True, False])
def test_shrinking_a_picture_is_offered_only_with_pillow(open_game, monkeypatch, pillow):
    monkeypatch.setattr("common.lines.options.background_dialog.can_shrink", lambda: pillow)
    stage = open_game("lines")
    stage.choose("&View", "&Background")
    assert ("Shrink" in stage.words()) == pillow
    assert len(stage.controls(ttk.Checkbutton)) == 1 + pillow
