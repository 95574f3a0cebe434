"""Help's pages, its worked example and its names of keys."""

import pytest

from common.foxhunt.board.cell_looks import Accent, Sprite
from common.foxhunt.help import controls as help_keys
from common.foxhunt.help.dialog import pages
from common.foxhunt.help.pictures import SMALL_BOARD, deduction_steps
from common.foxhunt.keys import Command, key_table
from common.foxhunt.rules import Options
from common.locale.language import LANGUAGES, Language


def test_the_worked_example_says_what_its_pictures_show():
    def where(shown, **wanted):
        return {c for c in SMALL_BOARD if wanted.items() <= shown[c]._asdict().items()}

    (first, second, third), sight = deduction_steps(), Options().sight
    zeros, unknown = where(first, accent=Accent.LIT), where(first, open=False, shaded=False)
    assert [first[cell].number for cell in zeros] == [0, 0]
    assert where(first, shaded=True) == set().union(*map(sight, zeros)) & set(SMALL_BOARD)
    (two,), foxes = where(second, accent=Accent.LIT), where(second, sprite=Sprite.GHOST_FOX)
    assert (second[two].number, len(foxes), sight(two) & unknown) == (2, 2, foxes)
    (one,) = where(third, accent=Accent.LIT)
    assert where(third, sprite=Sprite.FLAG) == foxes
    assert third[one].number == len(sight(one) & foxes) == 1
    assert where(third, sprite=Sprite.GHOST_CROSS) == sight(one) & unknown - foxes != set()


@pytest.mark.parametrize(("mac", "undo"), [(False, "Ctrl+U"), (True, "⌘U")])
def test_keys_are_named_from_the_table_as_the_system_names_them(monkeypatch, mac, undo):
    monkeypatch.setattr("common.ui.keyboard.names.on_mac", lambda: mac)
    keys = key_table()
    keys[Command.UNDO] = ("Ctrl+U",)
    assert (undo, "Undo") in help_keys.keys_page(Language("en"), keys)
    assert help_keys.tools_page(Language("en"), keys)[-1].startswith(undo)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_tab_has_a_letter_of_its_own(language):
    titles = [page.title for row in pages(Language(language)) for page in row]
    assert len({title.partition("&")[2][0].lower() for title in titles}) == len(titles)


def test_turning_pages_leaves_nothing_of_the_last_picture(open_game):
    stage = open_game("foxhunt")
    stage.tap("F1")
    before = len(stage.dialog.canvas.find_all()), stage.words()
    for title, words in (("Ce&lls", "Tinted"), ("E&xample", "Neither 0"), ("&Marks", "selected")):
        stage.click_text(title)
        assert words in stage.words()
    stage.click_text("&Rules")
    assert (len(stage.dialog.canvas.find_all()), stage.words()) == before


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_opens_at_the_page_of_the_game_on_the_board(open_game, language):
    stage = open_game("foxhunt", lang=language)
    for path, heading in (
        (["&Duel"], "Duel"),
        (["&Puzzles"], "The three grades"),
        (["&Back to my game"], "The hunt"),
    ):
        stage.choose("&Game", "&Go to", *path)
        stage.tap("F1")
        assert stage.app.language(heading) in stage.texts().values()
        stage.tap("Escape")
