"""Every state of a cell can be told from the others, with any kind of colour vision."""

from functools import cache
from itertools import combinations, product
from statistics import mean
from tkinter import ttk

import pytest

from common.foxhunt.board.cell_looks import Accent, Face, Sprite, Tally, ghost
from common.foxhunt.board.lettering import letterings, number_colour
from common.foxhunt.board.tiles import CELL, SELECTION_COLOURS, coat, tile
from common.foxhunt.board.widget import RINGS
from common.ui.theme.look import BLACK, FACE, Look, rgb
from common.ui.theme.ttk_theme import use_theme

LUMINANCE = (0.2126, 0.7152, 0.0722)
# Matrices on linear light. Those for red-green blindness are Machado, Oliveira and Fernandes's.
VISIONS = {
    "full": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "greyscale": (LUMINANCE,) * 3,
}
TWO = Face(open=True, number=2)
CAUGHT = TWO._replace(caught=True, sprite=Sprite.PAW)
STATES = {
    "unopened": Face(),
    "shaded": Face(shaded=True),
    "crossed in a hunt": Face(sprite=Sprite.CROSS),
    "crossed in a puzzle": Face(open=True, faint=True, sprite=Sprite.FAINT_CROSS),
    "flag": Face(sprite=Sprite.FLAG),
    "fox": Face(sprite=Sprite.FOX),
    "tree": Face(open=True, sprite=Sprite.OAK),
    "wrong fox": Face(sprite=Sprite.FOX, accent=Accent.WRONG),
    "wrong cross": Face(open=True, sprite=Sprite.FAINT_CROSS, accent=Accent.WRONG),
    "best move": Face(accent=Accent.POINTED),
    "trial fox": ghost(Face(), True, trial=True),
    "trial cross": ghost(Face(), False, trial=True),
    "ruled out by a hint": ghost(Face(), False),
    **{
        f"{name} in colours {colours}": face
        for colours in ((0,), (1,), (0, 1))
        for name, face in (
            ("cell", Face(colours=colours)),
            ("ghost fox", ghost(Face(colours=colours), True)),
            ("ghost cross", ghost(Face(colours=colours), False)),
            ("supposed fox", ghost(Face(colours=colours), True, trial=True)),
            ("supposed cross", ghost(Face(colours=colours), False, trial=True)),
        )
    },
}
NUMBERS = {
    "number": TWO,
    "caught": CAUGHT,
    "caught by the first player": CAUGHT._replace(player=0),
    "caught by the second player": CAUGHT._replace(player=1),
    "error": TWO._replace(tally=Tally.BROKEN),
    "first selected": TWO._replace(colours=(0,)),
    "second selected": TWO._replace(colours=(1,)),
    "failing": TWO._replace(colours=(1,), tally=Tally.BROKEN),
    "highlighted": TWO._replace(accent=Accent.LIT),
    "mistake": TWO._replace(accent=Accent.WRONG),
}

with_any_vision = pytest.mark.parametrize("vision", VISIONS)


@cache
def light(colour, vision):
    shares = [n / 255 for n in colour]
    linear = [n / 12.92 if n <= 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in shares]
    return [max(sum(a * b for a, b in zip(row, linear, strict=True)), 0) for row in VISIONS[vision]]


@cache
def gap(one, other, vision):
    """How far apart two colours look, from 0 to 255."""
    pairs = zip(light(one, vision), light(other, vision), strict=True)
    return 255 * max(abs(a ** (1 / 2.2) - b ** (1 / 2.2)) for a, b in pairs)


def contrast(one, other, vision="full"):
    """As the Web Content Accessibility Guidelines define it."""
    dark, bright = sorted(
        0.05 + sum(a * b for a, b in zip(LUMINANCE, light(rgb(colour), vision), strict=True))
        for colour in (one, other)
    )
    return bright / dark


def pixels(image):
    return [image.get(x, y) for x, y in product(range(CELL), repeat=2)]


@with_any_vision
def test_every_state_differs_plainly_from_every_other(root, vision):
    look = Look(root, 100)
    tiles = {name: pixels(tile(look, face)) for name, face in (STATES | NUMBERS).items()}
    alike = [
        (one, other)
        for group in (STATES, NUMBERS)  # A digit sets the two groups apart.
        for one, other in combinations(group, 2)
        if sum(gap(a, b, vision) > 40 for a, b in zip(tiles[one], tiles[other], strict=True)) < 40
    ]
    assert not alike


@with_any_vision
def test_the_main_kinds_of_cell_differ_at_a_glance(root, vision):
    look = Look(root, 100)
    tiles = {
        "unopened": tile(look, Face()),
        "open": tile(look, Face(open=True)),
        "shaded": tile(look, Face(shaded=True)),
        "tinted": tile(look, Face(), in_sight=True),
        "shaded and tinted": tile(look, Face(shaded=True), in_sight=True),
        "caught": tile(look, CAUGHT),
    }
    for one, other in combinations(tiles, 2):
        pairs = zip(pixels(tiles[one]), pixels(tiles[other]), strict=True)
        assert mean(gap(a, b, vision) for a, b in pairs) > 18, (one, other)


@with_any_vision
def test_a_hints_colours_and_a_reviews_outlines_differ(vision):
    for one, other in (SELECTION_COLOURS, RINGS.values()):
        assert gap(rgb(one), rgb(other), vision) > 60
    for colour in SELECTION_COLOURS:
        assert gap(rgb(colour), rgb(FACE), vision) > 25 and contrast(BLACK, colour, vision) > 7


@with_any_vision
def test_the_digits_of_a_puzzle_are_readable_in_every_state(vision):
    names = "number", "error", "first selected", "second selected", "failing"
    for face in (*(NUMBERS[name] for name in names), TWO._replace(tally=Tally.MET)):
        for number in range(10):
            for text in letterings(face._replace(number=number, needs=1)):
                assert contrast(text.colour, coat(face).fill, vision) > 3.5, (face, text)


@pytest.mark.parametrize("in_sight", [False, True])
@pytest.mark.parametrize("face", [Face(open=True), Face(open=True, caught=True)])
def test_every_number_is_readable_and_0_is_among_the_plainest(face, in_sight):
    contrasts = [contrast(number_colour(n), coat(face, in_sight).fill) for n in range(36)]
    assert min(contrasts) > 4
    assert contrasts[0] > mean(contrasts)


def test_a_locked_option_is_readable_and_darker_when_it_is_on(root):
    use_theme(Look(root, 100))
    states = ["disabled"], ["disabled", "selected"]
    off, on = (str(ttk.Style(root).lookup("TCheckbutton", "foreground", s)) for s in states)
    assert contrast(on, FACE) > 2 * contrast(off, FACE) > 6
