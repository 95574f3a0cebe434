"""The menus of Lines."""

import pytest

from common.locale.language import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_item_of_a_menu_has_a_letter_of_its_own(open_game, language):
    for menu in open_game("lines", lang=language).app.menus():
        letters = [item.label.split("&")[1][0].lower() for item in menu.items if item]
        assert len(set(letters)) == len(letters), (menu.label, letters)
