"""The portraits of versus: four creatures, and a face in a cap for the person on each side."""

import math
from collections.abc import Callable
from functools import cache

from PIL import Image

from common.lines.versus.moods import Mood

from .sketch import Sketch, Stencil, mirrored, united, without

SIDE = 64
_INK = "#20102c"
_GOLD = "#ffd030"
_LINE = 1.9
_COLOURS = 36  # for each row of the sheet; few colours make a small file


class _Portrait(Sketch):
    """A sketch of one face in one mood, measured in hundredths. Every face is symmetrical."""

    def __init__(self, mood: Mood) -> None:
        super().__init__(SIDE * 3 // 2, 100)
        self.mood = mood

    @property
    def large(self) -> Image.Image:
        """The picture so far, as large as it is drawn."""
        return self._image

    def ground(self, colour: str, light: str) -> None:
        """A disc of light behind the head, or rays for a winner."""
        whole = self.oval(50, 50, 80, 80)
        self.paint(colour, whole)
        if self.mood is Mood.WON:
            for ray in range(12):
                ends = (_towards(50, 55, 90, (ray + half) / 12) for half in (-0.25, 0.25))
                self.paint("#ffe888", self.shape(", ".join(["50 55", *ends])))
        else:
            self.paint(light, self.oval(50, 52, 45, 45))
        if self.mood is Mood.LOST:
            self.paint("#303858", whole, opacity=0.6)

    def solid(self, stencil: Stencil, colour: str, shade: str = "") -> None:
        """An outlined shape, shaded along its lower right edge."""
        self.paint(_INK, self.blurred(stencil, _LINE / 1.5).point(lambda level: 255 * (level > 17)))
        self.paint(colour, stencil)
        if shade:
            self.paint(shade, without(stencil, self.moved(stencil, -3, -4.5)))

    def lay(self, other: "_Portrait", across: float) -> None:
        """Lay another portrait over this one, shifted to the right."""
        self._image.alpha_composite(self.moved(other.large, across, 0))

    def pair(self, path: str) -> Stencil:
        return mirrored(self.shape(path))

    def lines(self, path: str, width: float = 2.8, colour: str = _INK) -> None:
        self.paint(colour, mirrored(self.stroke(path, width)))

    def eyes(
        self, x: float, y: float, r: float, lid: str, iris: str = "", droop: float = 0
    ) -> None:
        """The left eye has its centre at (x, y). `droop` is how far its lid hangs at rest."""
        mood, left, right = self.mood, x - 0.75 * r, x + 0.75 * r
        if mood is Mood.BLINKING:
            self.lines(f"{left} {y + 0.1 * r}, {x} {y + 0.7 * r} {right} {y + 0.1 * r}", 3.2)
        elif mood is Mood.WON:
            self.lines(f"{left} {y + 0.3 * r}, {x} {y - r} {right} {y + 0.3 * r}", 3.6)
        elif mood is Mood.HIT:
            self.lines(f"{left} {y - 0.55 * r}, {right} {y}, {left} {y + 0.55 * r}", 3.4)
        else:
            self._open_eyes(x, y, r, iris)
            # The heights of the lid's edge at the outer and the inner corner, in radii.
            outer, inner = {
                Mood.GLEEFUL: (-0.85, -0.05),
                Mood.WORRIED: (-0.55, -1.25),
                Mood.LOST: (0.15, -0.65),
            }.get(mood, (2 * droop - 1.3, (3 if iris else 2) * droop - 1.3))
            edge = f"{x - r} {y + outer * r}, {x + r} {y + inner * r}"
            ball = mirrored(self.oval(x, y, r, r))
            self.paint(lid, self.pair(f"{edge}, {x + r} {y - 2 * r}, {x - r} {y - 2 * r}"), ball)
            self.paint(_INK, mirrored(self.stroke(edge, 2.4)), ball)
        if mood is Mood.LOST:
            self.solid(self._drop(x - 0.3 * r, y + 0.9 * r, 3.4), "#90e0ff")

    def mouth(self, y: float, half: float, fangs: bool = False) -> None:
        mood, left, right = self.mood, 50 - half, 50 + half
        if mood in (Mood.GLEEFUL, Mood.WON):
            depth = 17 if mood is Mood.WON else 12
            gape = self.pair(f"50 {y}, {left} {y - 2}, {left + 2} {y + depth} 50 {y + depth - 2}")
            self.solid(gape, "#801030")
            self.paint("#ff7890", self.oval(50, y + depth - 1, half * 0.55, depth * 0.42), gape)
        elif mood is Mood.HIT:
            self.solid(self.oval(50, y + 4, 5.5, 5), "#801030")
        elif mood is Mood.WORRIED:
            xs = [50 + half * 0.27 * step for step in range(-3, 4)]
            wave = ", ".join(f"{x} {y + 2 + 3 * (n % 2)}" for n, x in enumerate(xs))
            self.paint(_INK, self.stroke(wave, 2.6))
        elif mood is Mood.LOST:
            self.lines(f"{left + 3} {y + 7}, 50 {y - 3} {right - 3} {y + 7}")
        else:
            self.lines(f"{left} {y}, 50 {y + 11} {right} {y}")
        if fangs and mood in (Mood.CALM, Mood.BLINKING, Mood.GLEEFUL, Mood.WON):
            x, top = left + half * 0.42, y + (4.6 if mood in (Mood.CALM, Mood.BLINKING) else 0)
            self.solid(self.pair(f"{x - 2.4} {top - 1}, {x + 2.4} {top}, {x} {top + 5}"), "white")

    def cheeks(self, x: float, y: float) -> None:
        self.paint("#ff6078", mirrored(self.oval(x, y, 6, 3.8)), opacity=0.55)

    def trimmings(self) -> None:
        """What flies about the head."""
        if self.mood is Mood.WORRIED:
            self.solid(united(self._drop(89, 20, 5), self._drop(10, 12, 3.4)), "#90e0ff")
        elif self.mood is Mood.HIT:
            for x, y, size in ((12, 14, 9), (88, 12, 7.5), (91, 40, 5)):
                tips = (_towards(x, y, size / (1 + n % 2), n / 10) for n in range(10))
                self.solid(self.shape(", ".join(tips)), _GOLD)

    def _open_eyes(self, x: float, y: float, r: float, iris: str) -> None:
        self.solid(mirrored(self.oval(x, y, r, r)), "white")
        size = r * (0.34 if self.mood is Mood.WORRIED else 0.56)
        x, y = x + 0.12 * r, y + r * (0.3 if self.mood in (Mood.LOST, Mood.GLEEFUL) else 0.12)
        if iris:
            self.paint(iris, mirrored(self.oval(x, y, size * 1.35, size * 1.35)))
            size *= 0.85
        self.paint(_INK, mirrored(self.oval(x, y, size, size)))
        for centre in (x, 100 - x):
            self.paint("white", self.oval(centre - size / 3, y - size / 3, size / 2.8, size / 2.8))

    def _drop(self, x: float, y: float, r: float) -> Stencil:
        foot = y + 3 * r
        return self.shape(f"{x} {y}, {x + 2.2 * r} {foot} {x} {foot}, {x - 2.2 * r} {foot} {x} {y}")


def _snail(face: _Portrait) -> None:
    skin, shade = "#ffe0a0", "#e8b068"
    face.ground("#58a8e0", "#90d0f8")
    face.solid(face.oval(66, 68, 31, 31), "#c868d0", "#9040a8")
    turns = (n / 24 for n in range(58))
    spiral = ", ".join(_towards(73, 66, 1 + 9.5 * turn, turn + 0.45) for turn in turns)
    face.paint("#602078", face.stroke(spiral, 2.4), face.oval(66, 68, 31, 31))
    # The head is drawn in the middle, like every other, and then moved aside from the shell.
    head = _Portrait(face.mood)
    stalks = mirrored(united(head.stroke("43 56, 41 40 35 28", 7), head.oval(34, 23, 12, 12)))
    body = head.pair("50 47, 27 47 27 68, 27 78 32 85, 30 94 18 97, 16 110, 50 110")
    head.solid(united(stalks, body), skin, shade)
    head.eyes(34, 23, 11, shade, droop=0.42)
    head.cheeks(35, 63)
    head.mouth(66, 11)
    face.lay(head, -11)


def _frog(face: _Portrait) -> None:
    skin, shade = "#70d038", "#40982c"
    face.ground("#e87898", "#ffb0c0")
    face.solid(face.oval(50, 104, 31, 26), skin, shade)
    face.paint("#f0f8b0", face.oval(50, 106, 18, 20))
    head = united(face.oval(50, 59, 43, 28), mirrored(face.oval(29, 32, 17, 17)))
    face.solid(head, skin, shade)
    for x, y, size in ((50, 39, 2.6), (45, 45, 1.7), (55, 44, 1.4)):
        face.paint(shade, face.oval(x, y, size, size))
    face.eyes(29, 32, 11.5, skin)
    face.paint(_INK, mirrored(face.oval(45, 53, 1.4, 1.6)))
    face.cheeks(17, 56)
    face.mouth(63, 26)


def _owl(face: _Portrait) -> None:
    coat, shade, disc = "#b06c38", "#804420", "#ffecc8"
    face.ground("#283880", "#4860b8")
    body = face.pair("50 19, 38 19 30 21, 22 12 10 9, 10 22 15 31, 5 48 10 70, 6 90 10 110, 50 110")
    face.solid(body, coat, shade)
    face.paint("#e8b878", face.oval(50, 100, 27, 26))
    for x, y in ((50, 84), (37, 87), (43.5, 94)):
        face.lines(f"{x - 3.5} {y}, {x} {y + 5} {x + 3.5} {y}", 1.9, shade)
    face.lines("13 72, 25 82 22 102", 2.2)
    face.paint(disc, mirrored(face.oval(32, 48, 19.5, 20)))
    face.eyes(32, 47, 12.5, "#d89858", "#ffb020", droop=0.14)
    face.lines("50 36, 40 25 20 25", 3.6, shade)
    if face.mood in (Mood.GLEEFUL, Mood.WON, Mood.HIT):
        face.solid(face.pair("50 62, 42 63, 44 77 50 79"), "#e88010")
        face.paint("#801030", face.pair("50 62, 43.5 63, 45 73 50 75"))
        face.solid(face.pair("50 53, 44 54 42 61, 50 66"), "#ffb020")
    else:
        face.solid(face.pair("50 55, 43 55 43 61, 46 68 50 73"), "#ffb020", "#e88010")


def _dragon(face: _Portrait) -> None:
    skin, shade, muzzle = "#e83c30", "#a81c28", "#ff9060"
    face.ground("#402060", "#7840a0")
    face.solid(face.pair("50 80, 30 80, 24 110, 50 110"), skin, shade)
    face.paint("#ffd880", face.pair("50 80, 39 80, 36 110, 50 110"))
    face.solid(face.pair("25 36, 12 26 15 4, 22 18 37 24"), "#fff0c8", "#d8b878")
    face.solid(face.pair("24 40, 3 38, 10 48, 3 56, 12 59, 9 69, 26 64"), "#ffa828", "#e07018")
    face.solid(face.pair("50 7, 43 24, 50 26"), "#ffa828")
    head = united(face.oval(50, 47, 31, 26), face.oval(50, 71, 29, 20))
    face.solid(head, skin, shade)
    face.paint(muzzle, united(face.oval(50, 72, 25, 15.5), mirrored(face.oval(40, 61, 7.5, 6))))
    face.paint(_INK, mirrored(face.oval(41, 61.5, 2.2, 3.2, 25)))
    for y in (27, 33):
        face.lines(f"46 {y}, 50 {y + 4} 54 {y}", 1.9, shade)
    face.eyes(35, 43, 9.5, shade, "#ffd030", droop=0.3)
    face.mouth(71, 18, fangs=True)


def _person(cap: str, dark: str, ground: str, light: str) -> Callable[[_Portrait], None]:
    def draw(face: _Portrait) -> None:
        face.ground(ground, light)
        face.solid(face.oval(50, 108, 33, 22), cap, dark)
        face.solid(face.oval(50, 56, 35, 34), "#ffdc38", "#f0a820")
        face.eyes(36, 54, 8.5, "#f0a820")
        face.cheeks(25, 67)
        face.mouth(70, 13)
        face.solid(face.oval(50, 9, 3.5, 3), dark)
        face.solid(face.pair("50 10, 20 10 17 37, 50 33"), cap, dark)
        face.solid(face.pair("50 28, 26 28 11 39, 14 43 22 41, 36 37 50 37"), dark)
        face.paint("white", face.oval(50, 19.5, 4.5, 4.5))

    return draw


_ROWS = (
    _person("#f04838", "#b02028", "#309888", "#68c8b0"),
    _person("#3878f0", "#2048b0", "#e08838", "#ffc078"),
    _snail,
    _frog,
    _owl,
    _dragon,
)


def sheet(scale: int) -> Image.Image:
    """A row for the left person, the right person and each strength; a column for each mood."""
    side = SIDE * scale // 100
    whole = Image.new("RGB", (side * len(Mood), side * len(_ROWS)))
    for n, draw in enumerate(_ROWS):
        row = _row(draw).resize((whole.width, side), Image.Resampling.BOX)
        whole.paste(row.quantize(_COLOURS, Image.Quantize.FASTOCTREE), (0, n * side))
    return whole.quantize()


@cache
def _row(draw: Callable[[_Portrait], None]) -> Image.Image:
    """One face in every mood. It is drawn once, and reduced for each scale."""
    faces = [_Portrait(mood) for mood in Mood]
    side = faces[0].large.width
    row = Image.new("RGB", (side * len(faces), side))
    for n, face in enumerate(faces):
        draw(face)
        face.trimmings()
        row.paste(face.large, (n * side, 0))
    return row


def _towards(x: float, y: float, distance: float, turns: float) -> str:
    """The point at this distance, so far clockwise from twelve o'clock, as a path writes it."""
    return (
        f"{x + distance * math.sin(math.tau * turns)} {y - distance * math.cos(math.tau * turns)}"
    )
