import random
import unicodedata

import pytest

from common.players.names import name_key, plain_name, stored_name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Лиса", "лИСА"),
        ("Алёна", "АЛЕНА"),
        ("Алёна", unicodedata.normalize("NFD", "алёна")),
        ("Андрей", unicodedata.normalize("NFD", "Андрей")),
        ("Straße", "STRASSE"),
        ("Ann", "Ａｎｎ"),
        ("Анна Мария", "  анна\u00a0\u2003мария "),
        ("Оля", "\ufeffО\u200bл\u00adя\u2060"),
        ("❤\ufe0f", "❤"),
        ("", " \u200b\u3164"),
    ],
)
def test_two_spellings_of_one_name(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(
    ("one", "other"), [("Андрей", "Андреи"), ("Ann", "Anna"), ("René", "Rene"), ("🦊", "🐺")]
)
def test_two_names(one, other):
    assert name_key(one) != name_key(other)


def test_storing_any_text_keeps_its_player():
    chance, letters = random.Random(1), "aAßёЁе\u0308 \u00a0\u200d\ufe0f🦊ﷺ\ud83e\0"
    for _ in range(2000):
        text = "".join(chance.choices(letters, k=chance.randrange(33)))
        name = stored_name(text)
        assert name_key(name) == name_key(plain_name(text))
        assert stored_name(name) == name and len(name.encode()) < 256
