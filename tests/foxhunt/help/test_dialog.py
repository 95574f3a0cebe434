"""Help's pages, its worked example and its names of keys."""

import pytest

from common.foxhunt.board.cell_looks import Accent, Sprite
from common.foxhunt.help.dialog import PAGES
from common.foxhunt.help.keys import keys_page
from common.foxhunt.help.pictures import SMALL_BOARD, example
from common.foxhunt.keys import Command, key_table
from common.foxhunt.rules import Options
from common.locale.language import LANGUAGES, Language


def test_the_worked_example_says_what_its_pictures_show():
    def where(shown, **wanted):
        return {c for c in SMALL_BOARD if wanted.items() <= shown[c]._asdict().items()}

    shown = example()
    (two,), flags = where(shown, accent=Accent.LIT), where(shown, sprite=Sprite.FLAG)
    unknown = where(shown, open=False, shaded=False)
    assert (shown[two].number, len(flags), Options().sight(two) & unknown) == (2, 2, flags)


@pytest.mark.parametrize(("mac", "undo"), [(False, "Ctrl+U"), (True, "⌘U")])
def test_keys_are_named_from_the_table_as_the_system_names_them(monkeypatch, mac, undo):
    monkeypatch.setattr("common.ui.keyboard.names.on_mac", lambda: mac)
    keys = key_table()
    keys[Command.UNDO] = ("Ctrl+U",)
    assert (undo, "Undo") in keys_page(Language("en"), keys)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_tab_has_a_letter_of_its_own(language):
    titles = [Language(language)(page.title) for page in PAGES]
    assert len({title.partition("&")[2][0].lower() for title in titles}) == len(titles)


def test_turning_pages_leaves_nothing_of_the_last_picture(open_game):
    stage = open_game("foxhunt")
    stage.tap("F1")
    before = len(stage.dialog.canvas.find_all()), stage.words()
    for title, words in (("&Advice", "The 2 sees"), ("&More games", "24/21"), ("&Keys", "Dimmed")):
        stage.click_text(title)
        assert words in stage.words()
    stage.click_text("&Rules")
    assert (len(stage.dialog.canvas.find_all()), stage.words()) == before


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_opens_at_the_page_of_the_game_on_the_board(open_game, language):
    stage = open_game("foxhunt", lang=language)
    for path, heading in (
        (["&Duel"], "Duel"),
        (["&Puzzles"], "Start with the trail"),
        (["&Back to my game"], "The hunt"),
    ):
        stage.choose("&Game", "&Go to", *path)
        stage.tap("F1")
        assert stage.app.language(heading) in stage.texts().values()
        stage.tap("Escape")
