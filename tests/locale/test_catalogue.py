import ast
from string import Formatter

import pytest

from common.locale.language import LANGUAGES, Language, system_language
from common.locale.message import Message, Plural
from tools.catalogue import HEADER, SOURCE, compiled, read_po, texts_in_source

translated = pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}, text.count("&")


@translated
def test_every_text_is_translated_with_the_same_blanks(code):
    catalogue = read_po(SOURCE / f"locale/{code}.po")
    del catalogue[HEADER]
    assert catalogue.keys() == texts_in_source().keys(), "run: python -m tools.catalogue"
    for key, forms in catalogue.items():
        assert all(form and blanks(form) == blanks(key[0]) for form in forms), key


@translated
def test_the_compiled_catalogue_is_not_stale(code):
    fresh = compiled(read_po(SOURCE / f"locale/{code}.po"))
    assert (SOURCE / f"locale/{code}.mo").read_bytes() == fresh, "run: python -m tools.catalogue"


def test_every_message_is_a_literal_that_the_catalogue_can_find():
    calls = [
        node
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Message", "Plural")
    ]
    assert len(calls) > 100
    assert [ast.unparse(call) for call in calls if not isinstance(call.args[0], ast.Constant)] == []


@pytest.mark.parametrize(
    ("n", "word"), [(1, "лиса"), (2, "лисы"), (5, "лис"), (11, "лис"), (21, "лиса"), (94, "лисы")]
)
def test_russian_plurals(n, word):
    text = Language("ru").plural("Records: {n} fox", "Records: {n} foxes", n)
    assert text == f"Таблица Рекордов: {n} {word}"
    message = Plural("Records: {n} fox", "Records: {n} foxes", n)
    assert Language("ru")(message) == text and Language("en")(message) == str(message)


def test_a_players_text_is_neither_translated_nor_filled_in():
    message = Message("{tune}: {cause}", tune="Pause {n}", cause=Message("it is a folder"))
    assert Language("ru")(message) == "Pause {n}: это папка"


@pytest.mark.parametrize(("name", "code"), [("ru_RU.UTF-8", "ru"), ("xx_XX", "en"), ("C", "en")])
def test_the_automatic_language_follows_the_system(monkeypatch, name, code):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("LANGUAGE", name)
    assert system_language() == code
