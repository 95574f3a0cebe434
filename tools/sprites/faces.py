"""The portraits of versus: four creatures in three outfits each, and a person for each side."""

import math
from collections.abc import Callable
from functools import cache
from itertools import product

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

    def __init__(self, mood: Mood, rank: int) -> None:
        super().__init__(SIDE * 3 // 2, 100)
        self.mood, self.rank = mood, rank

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

    def lay(self, other: "_Portrait", across: float, down: float = 0) -> None:
        """Lay another portrait over this one, shifted to the right and down."""
        self._image.alpha_composite(self.moved(other.large, across, down))

    def blank(self) -> "_Portrait":
        return _Portrait(self.mood, self.rank)

    def stripes(self, within: Stencil, colour: str, heights: range, width: float) -> None:
        """Bands that sag in the middle, as on a round body."""
        bands = (self.stroke(f"0 {y - 4}, 50 {y + 6} 100 {y - 4}", width) for y in heights)
        self.paint(colour, united(*bands), within)

    def star(self, x: float, y: float, size: float) -> Stencil:
        tips = (_towards(x, y, size / (1 + n % 2), n / 10) for n in range(10))
        return self.shape(", ".join(tips))

    def crown(self, foot: float, half: float, height: float, gem: str) -> None:
        x, top, dip = 50 - half, foot - height, foot - 0.45 * height
        edge = f"{x + 2} {foot}, {x - 1} {top + 3}, {x + half / 2} {dip}, 50 {top}"
        self.solid(self.pair(f"50 {foot + 1.5}, {edge}"), _GOLD, "#e89818")
        balls = united(self.oval(x - 1, top + 3, 2.4, 2.4), self.oval(50, top, 2.6, 2.6))
        self.solid(mirrored(balls), "#fff8d8")
        self.paint(gem, self.oval(50, foot - 0.25 * height, 3.2, 3.2))
        self.paint(gem, mirrored(self.oval(50 - 0.58 * half, foot - 0.22 * height, 2, 2)))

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
                self.solid(self.star(x, y, size), _GOLD)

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
    """In a nightcap, in a scout's scarf and hat, and in a racer's goggles and colours."""
    skin, shade, rank = "#ffe0a0", "#e8b068", face.rank
    face.ground("#58a8e0", "#90d0f8")
    shell = face.oval(66, 68, 31, 31)
    colours = ("#c868d0", "#9040a8"), ("#f09830", "#c06818"), ("#f04030", "#b01820")
    face.solid(shell, *colours[rank - 1])
    if rank == 3:
        face.paint("white", face.stroke("60 41, 92 46 96 74", 5), shell)
        face.solid(face.oval(78, 72, 13, 13), "white")
        face.paint(_INK, face.stroke("74 68, 79 64.5, 79 79.5", 3.8))
    else:
        turns = (n / 24 for n in range(58))
        spiral = ", ".join(_towards(73, 66, 1 + 9.5 * turn, turn + 0.45) for turn in turns)
        face.paint("#602078" if rank == 1 else "#783808", face.stroke(spiral, 2.4), shell)
    if rank == 1:
        cap = face.shape("59 41, 64 12 82 14, 94 16 92 33, 87 27 84 27, 90 42 91 52")
        face.solid(cap, "#3860d8")
        for band in ("60 30, 76 30 92 44", "68 18, 80 20 88 32", "84 26, 92 18"):
            face.paint("white", face.stroke(band, 3.6), cap)
        face.solid(
            united(face.stroke("60 40, 78 39 91 53", 6), face.oval(92, 35, 4.5, 4.5)), "white"
        )
    # The head is drawn in the middle, like every other, and then moved aside from the shell.
    head = face.blank()
    stalks = mirrored(united(head.stroke("43 56, 41 40 35 28", 7), head.oval(34, 23, 12, 12)))
    body = head.pair("50 47, 27 47 27 68, 27 78 32 85, 30 94 18 97, 16 110, 50 110")
    head.solid(united(stalks, body), skin, shade)
    if rank == 2:
        head.solid(head.pair("50 37, 41 37 39 50, 50 52"), "#58a040", "#387828")
        head.solid(head.stroke("27 50, 50 55 73 50", 4), "#387828")
        head.solid(head.pair("50 87, 38 87 30 81, 28 88 38 93, 50 95"), "#e83030")
        head.solid(head.pair("50 92, 39 99, 46 105"), "#e83030")
        head.solid(head.oval(50, 92, 3.6, 3.6), _GOLD)
    elif rank == 3:
        head.solid(head.stroke("40 23, 60 23", 4), "#303848")
        head.solid(mirrored(head.oval(34, 23, 15, 15)), "#f04030")
        head.paint(skin, mirrored(head.oval(34, 23, 11.5, 11.5)))
        scarf = head.pair("50 86, 38 86 30 81, 26 91 36 95, 50 97")
        head.solid(scarf, "white")
        for n in range(8):
            x, y = 28 + 5.5 * n, 86 + 5.5 * (n % 2) - 2 * (n in (0, 7))
            square = head.shape(f"{x} {y}, {x + 5.5} {y}, {x + 5.5} {y + 5.5}, {x} {y + 5.5}")
            head.paint(_INK, square, scarf)
    head.eyes(34, 23, 11, shade, droop=(0.6, 0.3, 0.2)[rank - 1])
    head.cheeks(35, 63)
    head.mouth(66, 11)
    face.lay(head, -11)


def _frog(face: _Portrait) -> None:
    """A sailor, a pirate and a princess."""
    skin, shade, rank = "#70d038", "#40982c", face.rank
    face.ground("#e87898", "#ffb0c0")
    body = face.oval(50, 104, 36, 26)
    if rank == 1:
        face.solid(body, "white", "#c8d8f0")
        face.stripes(body, "#2850c0", range(90, 104, 7), 3.2)
    elif rank == 2:
        face.solid(body, "#d82830", "#981820")
        face.solid(face.pair("50 80, 39 84, 44 110, 50 110"), "white")
        face.paint(_GOLD, mirrored(face.oval(31, 95, 2.6, 2.6)))
        face.solid(face.pair("50 1, 34 1 29 13, 16 15 5 9, 4 30 22 36, 50 44"), "#383050")
        face.lines("8 13, 20 19 31 16, 36 5 50 5", 1.8, _GOLD)
    else:
        face.solid(body, "#8848d0", "#6028a0")
        for x, y in ((50, 95.5), (42, 94.5), (34.5, 92), (28, 88)):
            face.solid(mirrored(face.oval(x, y, 3, 3)), "white")
    # The head sits a little low, to leave room for what is on it.
    head = face.blank()
    skull = united(head.oval(50, 59, 43, 26), mirrored(head.oval(29, 34, 16, 16)))
    head.solid(skull, skin, shade)
    for x, y, size in ((50, 41, 2.6), (45, 47, 1.7), (55, 46, 1.4)):
        head.paint(shade, head.oval(x, y, size, size))
    if rank == 3:
        head.lines("20 28, 14 24", 2.4)
        head.lines("24 25, 20 19", 2.4)
    head.eyes(29, 34, 11.5, skin)
    head.paint(_INK, mirrored(head.oval(45, 54, 1.4, 1.6)))
    head.cheeks(17, 56)
    head.mouth(63, 26)
    if rank == 2:
        head.paint(_INK, head.stroke("45 34, 70 30 92 50", 2.6))
        head.solid(head.oval(71, 35, 11.5, 11), "#383050")
    face.lay(head, 0, 3)
    if rank == 1:
        face.solid(face.pair("50 21, 36 21, 38 28, 44 26 50 26"), "#2850c0")
        face.solid(face.oval(50, 15, 20, 7), "white", "#c8d8f0")
        face.solid(face.oval(50, 7, 4, 3.6), "#e83030")
    elif rank == 2:
        face.paint("white", mirrored(face.stroke("42 18, 58 27", 2.2)))
        face.paint("white", united(face.oval(50, 14, 5.5, 5), face.oval(50, 18, 3.2, 3)))
        face.paint(_INK, mirrored(face.oval(47.7, 14, 1.5, 1.7)))
    else:
        face.crown(25, 14, 20, "#e82858")


def _owl(face: _Portrait) -> None:
    """A student in a scarf, a professor in a square cap and spectacles, and a wizard."""
    rank, disc = face.rank, "#ffecc8"
    coat, shade = ("#b06c38", "#804420") if rank < 3 else ("#c0c0d0", "#8888a8")
    face.ground("#283880", "#4860b8")
    owl = face.blank()
    body = owl.pair("50 19, 38 19 30 21, 22 12 10 9, 10 22 15 31, 5 48 10 70, 6 90 10 110, 50 110")
    owl.solid(body, coat, shade)
    owl.paint("#e8b878" if rank < 3 else "white", owl.oval(50, 100, 27, 26))
    for x, y in ((50, 84), (37, 87), (43.5, 94)):
        owl.lines(f"{x - 3.5} {y}, {x} {y + 5} {x + 3.5} {y}", 1.9, shade)
    owl.lines("13 72, 25 82 22 102", 2.2)
    if rank == 1:
        end = owl.shape("62 80, 76 78, 79 104, 64 104")
        for wool in (end, owl.stroke("12 72, 50 92 88 72", 11)):
            owl.solid(wool, "#e03038")
            bars = (owl.stroke(f"{x} 60, {x} 95", 5) for x in range(20, 90, 15))
            owl.paint(_GOLD, owl.stroke("60 95, 80 94", 4) if wool is end else united(*bars), wool)
    owl.paint(disc, mirrored(owl.oval(32, 48, 19.5, 20)))
    owl.eyes(32, 47, 12.5, "#d89858" if rank < 3 else "#a8a8c0", "#ffb020", droop=0.14)
    owl.lines("50 36, 40 25 20 25", 3.6, shade)
    if rank == 2:
        rims = without(owl.oval(32, 47, 17, 17), owl.oval(32, 47, 14.4, 14.4))
        owl.paint(_INK, mirrored(rims))
        owl.solid(owl.pair("50 83, 37 77, 37 89"), "#e03038")
        owl.solid(owl.oval(50, 83, 3, 3), "#e03038")
    if face.mood in (Mood.GLEEFUL, Mood.WON, Mood.HIT):
        owl.solid(owl.pair("50 62, 42 63, 44 77 50 79"), "#e88010")
        owl.paint("#801030", owl.pair("50 62, 43.5 63, 45 73 50 75"))
        owl.solid(owl.pair("50 53, 44 54 42 61, 50 66"), "#ffb020")
    else:
        owl.solid(owl.pair("50 55, 43 55 43 61, 46 68 50 73"), "#ffb020", "#e88010")
    face.lay(owl, 0, (0, 7, 14)[rank - 1])
    if rank == 2:
        face.solid(face.pair("50 16, 30 16, 29 31, 40 28 50 32"), "#404058")
        face.solid(face.pair("50 3, 12 14, 50 24"), "#585878", "#404058")
        face.paint(_GOLD, face.stroke("50 13, 78 16, 79 28", 2))
        face.solid(face.shape("79 25, 76 35, 82 35"), _GOLD)
    elif rank == 3:
        face.solid(face.oval(50, 36, 43, 7.5), "#7838c8", "#502090")
        cone = face.shape(
            "26 34, 36 20 42 5 56 2, 68 1 78 12, 68 8 63 12, 68 24 74 34, 50 41 26 34"
        )
        face.solid(cone, "#9050e0", "#7030b8")
        face.paint(
            _GOLD, united(face.star(49, 25, 8.5), face.star(52, 10, 4), face.star(64, 31, 4))
        )


def _dragon(face: _Portrait) -> None:
    """A hatchling under its eggshell, a knight and a king."""
    skin, shade, muzzle, rank = "#e83c30", "#a81c28", "#ff9060", face.rank
    steel, dark_steel = "#c8d4e8", "#8090b0"
    face.ground("#402060", "#7840a0")
    face.solid(face.pair("50 80, 30 80, 24 110, 50 110"), skin, shade)
    face.paint("#ffd880", face.pair("50 80, 39 80, 36 110, 50 110"))
    if rank == 2:
        face.solid(face.oval(50, 104, 26, 20), steel, dark_steel)
        face.solid(mirrored(face.oval(18, 98, 16, 14)), steel, dark_steel)
    elif rank == 3:
        face.solid(face.pair("50 92, 30 74, 8 76 3 104, 50 104"), "white", "#d0d0e8")
        for x, y in ((14, 88), (24, 95), (37, 96)):
            face.paint(_INK, mirrored(face.oval(x, y, 1.5, 2.8)))
    if rank > 1:
        face.solid(face.pair("25 36, 9 27 11 4, 19 19 37 24"), "#fff0c8", "#d8b878")
    face.solid(face.pair("24 40, 3 38, 10 48, 3 56, 12 59, 9 69, 26 64"), "#ffa828", "#e07018")
    head = united(face.oval(50, 47, 31, 26), face.oval(50, 71, 29, 20))
    face.solid(head, skin, shade)
    face.paint(muzzle, united(face.oval(50, 72, 25, 15.5), mirrored(face.oval(40, 61, 7.5, 6))))
    face.paint(_INK, mirrored(face.oval(41, 61.5, 2.2, 3.2, 25)))
    if rank == 1:
        shell = face.pair("50 4, 28 4 20 30, 27 23, 34 30, 42 23, 50 31")
        face.solid(shell, "#fff8e0", "#e0d0a8")
        for x, y, size in ((39, 14, 3.2), (56, 11, 2.4), (66, 19, 3), (50, 19, 1.8)):
            face.paint("#68c0a0", face.oval(x, y, size, size))
    elif rank == 2:
        face.solid(face.oval(50, 8, 6, 8), "#3878f0", "#2048b0")
        helmet = face.pair(
            "50 12, 18 12 17 46, 17 56 21 60, 24 44 24 33, 36 29 46 33, 46.5 49, 50 53"
        )
        face.solid(helmet, steel, dark_steel)
        face.lines("50 14, 50 30", 1.8, dark_steel)
        face.paint(_INK, mirrored(united(face.oval(31, 26, 1.3, 1.3), face.oval(41, 25, 1.3, 1.3))))
    else:
        face.crown(28, 21, 23, "#2870f0")
    face.eyes(35, 43, 9.5, shade, "#ffd030", droop=0.3 if rank > 1 else 0.05)
    face.mouth(71, 18, fangs=True)


def _person(cap: str, dark: str, ground: str, light: str) -> Callable[[_Portrait], None]:
    """In a cap, and in the crown of one who has topped the ladder."""

    def draw(face: _Portrait) -> None:
        face.ground(ground, light)
        face.solid(face.oval(50, 108, 33, 22), cap, dark)
        face.solid(face.oval(50, 56, 35, 34), "#ffdc38", "#f0a820")
        face.eyes(36, 54, 8.5, "#f0a820")
        face.cheeks(25, 67)
        face.mouth(70, 13)
        if face.rank == 2:
            face.crown(34, 27, 29, cap)
            return
        face.solid(face.oval(50, 9, 3.5, 3), dark)
        face.solid(face.pair("50 10, 20 10 17 37, 50 33"), cap, dark)
        face.solid(face.pair("50 28, 26 28 11 39, 14 43 22 41, 36 37 50 37"), dark)
        face.paint("white", face.oval(50, 19.5, 4.5, 4.5))

    return draw


_PEOPLE = (
    _person("#f04838", "#b02028", "#309888", "#68c8b0"),
    _person("#3878f0", "#2048b0", "#e08838", "#ffc078"),
)
_ROWS = (*product(_PEOPLE, (1, 2)), *product((_snail, _frog, _owl, _dragon), (1, 2, 3)))


def sheet(scale: int) -> Image.Image:
    """Two rows for each side's person, then one for each rung. A column for each mood."""
    side = SIDE * scale // 100
    whole = Image.new("RGB", (side * len(Mood), side * len(_ROWS)))
    for n, (draw, rank) in enumerate(_ROWS):
        row = _row(draw, rank).resize((whole.width, side), Image.Resampling.BOX)
        whole.paste(row.quantize(_COLOURS, Image.Quantize.FASTOCTREE), (0, n * side))
    return whole.quantize()


@cache
def _row(draw: Callable[[_Portrait], None], rank: int) -> Image.Image:
    """One face in every mood. It is drawn once, and reduced for each scale."""
    faces = [_Portrait(mood, rank) for mood in Mood]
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
