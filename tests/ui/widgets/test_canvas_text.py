from random import Random

from common.ui.theme.look import Look
from common.ui.widgets.canvas_text import elide, wrap


def test_wrapped_text_fits_and_keeps_every_word_that_can_fit(root):
    font, random = Look(root, 100).font(), Random(1)
    for _ in range(100):
        words = ["".join(random.choices("iWжШ", k=random.randint(1, 6))) for _ in range(20)]
        width = random.randint(100, 300)
        lines = wrap(" ".join(words), font, width)
        assert " ".join(lines).split() == words
        assert max(map(font.measure, lines)) <= width


def test_text_past_its_room_ends_in_an_ellipsis(root):
    font = Look(root, 100).font()
    assert elide("short", font, 100) == "short"
    for line in (elide("long" * 100_000, font, 100), wrap("a word " * 50, font, 100, limit=2)[1]):
        assert line.endswith("…") and 80 < font.measure(line) <= 100


def test_no_line_begins_with_a_dash(root):
    font = Look(root, 100).font()
    assert wrap("one word — two", font, font.measure("one word")) == ["one", "word —", "two"]
