"""The map of Lines' stages, with a landscape for each group, and the stones and medals on it."""

import math
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from random import Random

from PIL import Image

from common.lines.stages.map_layout import BAND, MAP, PREVIEW_CELL, STONE, stone_centre
from common.lines.stages.rules import GROUP_SIZE

from . import lines
from .sketch import Sketch, Stencil, mirrored, united, without

__all__ = ["PREVIEW_CELL", "STONE", "landscape", "prizes", "small_chips", "stones"]

_INK = "#20102c"
_DOTS_PER_UNIT = 6
_COLOURS = 48  # for each landscape; few colours make a small file
# The colour of each medal, its shade, its light, and the colour of its ribbon.
_MEDALS = (
    ("#d8884c", "#9c5024", "#f4b888", "#48b040"),
    ("#d0d8e8", "#8088a8", "#f8fcff", "#3878f0"),
    ("#ffc820", "#d88408", "#fff090", "#f04838"),
)


class _Drawing(Sketch):
    """A sketch in the style of the creatures: flat colours, an outline and one shade."""

    def solid(self, stencil: Stencil, colour: str, shade: str = "", depth: float = 2) -> None:
        self.paint(_INK, self.blurred(stencil, 0.65).point(lambda level: 255 * (level > 17)))
        self.paint(colour, stencil)
        if shade:
            self.paint(shade, without(stencil, self.moved(stencil, -0.7 * depth, -depth)))

    def disc(self, x: float, y: float, r: float) -> Stencil:
        return self.oval(x, y, r, r)

    def block(self, left: float, top: float, right: float, bottom: float) -> Stencil:
        return self.shape(f"{left} {top}, {right} {top}, {right} {bottom}, {left} {bottom}")

    def star(self, x: float, y: float, r: float, rays: int = 5, notch: float = 0.5) -> Stencil:
        corners = ((r * (notch if n % 2 else 1), math.pi * n / rays) for n in range(2 * rays))
        return self.shape(
            ", ".join(f"{x + far * math.sin(a)} {y - far * math.cos(a)}" for far, a in corners)
        )


class _Band(_Drawing):
    """One landscape. Its title goes into the sky on the left, so landmarks stand on the right."""

    def __init__(self) -> None:
        super().__init__(MAP * _DOTS_PER_UNIT // 8, MAP)
        self._size = self._size[0], BAND * _DOTS_PER_UNIT
        self._image = Image.new("RGBA", self._size)

    @property
    def large(self) -> Image.Image:
        return self._image.convert("RGB")

    def sky(self, *colours: str) -> None:
        """Stripes with gently waving edges, from the top down."""
        for n, colour in enumerate(colours):
            self.paint(colour, self.land(-9 + 19 * n, 2, 3 + n))

    def land(self, top: float, swell: float, phase: float = 0, length: float = 27) -> Stencil:
        """All that lies under a wavy line."""
        edge = (f"{x} {top + swell * math.sin(x / length + phase)}" for x in range(-8, MAP + 9, 4))
        return self.shape(", ".join([*edge, f"{MAP + 8} {BAND + 8}", f"-8 {BAND + 8}"]))

    def cloud(self, x: float, y: float, r: float) -> Stencil:
        puffs = ((0, -0.35, 1), (-1.15, 0.1, 0.7), (1.2, 0.05, 0.75))
        base = self.stroke(f"{x - 1.7 * r} {y + 0.4 * r}, {x + 1.8 * r} {y + 0.4 * r}", 0.9 * r)
        return united(base, *(self.disc(x + dx * r, y + dy * r, k * r) for dx, dy, k in puffs))

    def road(self, colour: str, shade: str, width: float = 9) -> Stencil:
        """It runs through the middle of every stone."""
        points = [stone_centre(place) for place in range(-1, GROUP_SIZE + 1)]
        path = "{} {}".format(*points[0])
        for (x, y), (next_x, next_y) in pairwise(points):
            path += f", {x + 22} {y} {next_x - 22} {next_y} {next_x} {next_y}"
        road = self.stroke(path, width)
        self.solid(road, colour, shade)
        return road

    def fir(self, x: float, foot: float, height: float, colour: str, shade: str) -> None:
        self.solid(self.block(x - 1, foot - 4, x + 1, foot), "#804420")
        for tier in range(3):
            base, half = foot - 3 - tier * height / 4.2, height * (0.34 - 0.07 * tier)
            tip = f"{x} {base - height * 0.46}"
            self.solid(self.shape(f"{tip}, {x + half} {base}, {x - half} {base}"), colour, shade)


def _mountains(band: _Band) -> None:
    band.sky("#3c94e0", "#58acec", "#80c8f8")
    band.paint("#fff0a0", band.star(384, 14, 17, 12, 0.68))
    band.solid(band.disc(384, 14, 9), "#ffd030", "#f0a820")
    for x, top in ((226, 17), (338, 13), (281, 4)):
        peak = band.shape(f"{x} {top}, {x + 56} {top + 56}, {x - 56} {top + 56}")
        band.solid(peak, "#9890c8")
        dark = band.shape(f"{x} {top}, {x - 3} {top + 16}, {x + 8} {top + 56}, {x + 60} {top + 56}")
        band.paint("#7068a8", dark, peak)
        teeth = ", ".join(f"{x - 15 + 5 * n} {top + 15 - 5 * (n % 2)}" for n in range(7))
        snow = band.shape(f"{x} {top - 2}, {teeth}")
        band.paint("white", snow, peak)
        band.paint("#c8d4f8", snow, dark, peak)
    band.paint("white", band.cloud(190, 12, 6))
    band.solid(band.land(38, 4, 1, 33), "#58b840")
    band.paint("#80d850", band.land(52, 4, 4, 40))
    for x, foot, height in ((172, 42, 17), (250, 41, 15), (355, 40, 18), (393, 46, 16)):
        band.fir(x, foot, height, "#289850", "#187038")
    band.road("#ffe0a0", "#e8b068")
    for n, x in enumerate((52, 100, 151, 199, 247, 297, 348)):
        y = 74 - 3 * (n % 2)
        band.paint(("white", "#ffb0c0")[n % 2], band.star(x, y, 3.4, 5, 0.62))
        band.paint("#f0a820", band.disc(x, y, 1.1))


def _canyon(band: _Band) -> None:
    band.sky("#e86c40", "#f89050", "#ffb868")
    band.paint("#ffe8a0", band.disc(291, 27, 17))
    rocks = (
        "196 50, 203 30, 205 19, 224 19, 227 31, 236 50",
        "246 50, 254 27, 256 8, 284 8, 280 16, 286 23, 281 31, 285 50",
        "297 50, 293 32, 299 24, 294 17, 298 10, 324 10, 327 28, 338 50",
    )
    for outline in rocks:
        rock = band.shape(outline)
        band.solid(rock, "#c85030", "#983028", depth=5)
        for y in (15, 25, 34):
            band.paint("#e87848", band.stroke(f"190 {y}, 340 {y + 1}", 1.8), rock, opacity=0.8)
    band.solid(band.land(40, 3, 2.5, 37), "#f0b860")
    band.paint("#ffd488", band.land(54, 4, 0, 31))
    for x, foot, k in ((366, 43, 1), (392, 45, 0.6), (172, 43, 0.6)):
        arms = (
            f"{x} {foot - 11 * k}, {x - 9 * k} {foot - 10 * k} {x - 8 * k} {foot - 21 * k}",
            f"{x} {foot - 15 * k}, {x + 9 * k} {foot - 14 * k} {x + 8 * k} {foot - 25 * k}",
        )
        trunk = band.stroke(f"{x} {foot}, {x} {foot - 30 * k}", 7 * k)
        band.solid(united(trunk, *(band.stroke(a, 5 * k) for a in arms)), "#58b840", "#30882c")
    band.road("#c87848", "#a05030")
    for x in (54, 150, 246, 346):
        band.solid(united(band.oval(x, 74, 3.5, 2.2), band.oval(x + 4, 75, 2, 1.3)), "#d89060")


def _clouds(band: _Band) -> None:
    band.sky("#3870d8", "#4888e8", "#60a4f0", "#80c0f8")
    for n, colour in enumerate(("#ff7070", "#ffb858", "#fff078", "#80e070", "#b090f8")):
        arc = without(band.disc(272, 66, 60 - 3.6 * n), band.disc(272, 66, 56 - 3.6 * n))
        band.paint(colour, arc)
    for x, y, r, colour in ((368, 15, 12, "#f04838"), (188, 13, 8, "#58b840")):
        ropes = f"{x - r * 0.4} {y + r}, {x} {y + 1.9 * r}, {x + r * 0.4} {y + r}"
        band.paint(_INK, band.stroke(ropes, 0.8))
        neck = band.shape(
            f"{x - r * 0.8} {y + r * 0.6}, {x + r * 0.8} {y + r * 0.6}, {x} {y + 1.5 * r}"
        )
        balloon = united(band.disc(x, y, r), neck)
        band.solid(balloon, colour)
        band.paint("#fff0c8", band.oval(x, y + r * 0.2, r * 0.62, r * 1.22), balloon)
        band.paint(colour, band.oval(x, y + r * 0.2, r * 0.24, r * 1.22), balloon)
        band.solid(band.block(x - r / 4, y + 1.6 * r, x + r / 4, y + 2 * r), "#b06c38")
    puffs = (band.disc(x, 64 + x % 7, 17) for x in range(0, MAP + 9, 25))
    band.paint("#c8e0ff", united(band.land(70, 0), *puffs))
    band.road("#fff0c8", "#e8c888", 5)
    for place in range(GROUP_SIZE):
        x, y = stone_centre(place)
        band.solid(band.cloud(x, y + 11, 10), "white", "#c0d0f0", depth=3)


def _volcano(band: _Band) -> None:
    band.sky("#481848", "#782848", "#b04040")
    band.paint("#582040", band.shape("150 50, 196 22, 210 23, 250 50"))
    band.paint("#582040", band.shape("330 50, 374 19, 386 21, 420 50"))
    band.paint("#986880", united(band.cloud(326, 9, 6), band.cloud(356, 6, 4)))
    band.solid(band.star(288, 17, 15, 7, 0.55), "#ff8020")
    band.paint("#ffe060", band.star(288, 18, 9, 7, 0.55))
    cone = band.shape("222 52, 264 38 276 17, 288 21 300 17, 312 38 356 52")
    band.solid(cone, "#705068", "#503450", depth=5)
    lava = (
        "270 12, 306 12, 305 27, 300 33 298 25, 296 44 290 38 290 27, 285 23 284 34 279 33 278 25"
    )
    band.paint("#ff7020", band.shape(lava), cone)
    for x, y, r in ((262, 12, 2.6), (247, 19, 2), (236, 29, 1.5), (316, 20, 2.2), (329, 29, 1.6)):
        band.solid(band.disc(x, y, r), "#ffd030", "#ff8020", depth=1)
    band.solid(band.land(41, 3, 0.5, 21), "#584058")
    band.paint("#403048", band.land(56, 3, 2, 29))
    road = band.road("#ff8020", "#e04818")
    band.paint("#ffd860", band.blurred(road, 2.6).point(lambda level: 255 * (level > 226)))
    for x in (50, 146, 242, 342):
        band.paint("#ff7020", band.stroke(f"{x - 5} 76, {x} 72, {x + 4} 75, {x + 9} 73", 1))


def _castle(band: _Band) -> None:
    band.sky("#101848", "#1c2868", "#304090")
    random = Random(4)
    for x in range(150, MAP, 17):
        y, r = random.uniform(4, 28), random.uniform(1.4, 3)
        band.paint("#fff0b0", band.star(x, y, r, 4, 0.35))
    band.paint("#fff0b0", without(band.disc(206, 17, 11), band.disc(211, 14, 9.5)))
    wall = united(
        band.block(286, 27, 366, 50), *(band.block(x, 24, x + 4, 28) for x in range(290, 364, 7))
    )
    band.solid(wall, "#9898c8", "#7070a8")
    for x, top, half in ((284, 21, 7), (368, 21, 7), (326, 17, 10)):
        band.solid(band.block(x - half, top, x + half, 50), "#b8b8e0", "#8888b8", depth=4)
        roof = f"{x - half - 3} {top}, {x} {top - 14}, {x + half + 3} {top}"
        band.solid(band.shape(roof), "#f04838", "#b02028")
        band.solid(band.stroke(f"{x} {top + 6}, {x} {top + 9}", 3.6), "#ffd860")
    band.solid(band.land(41, 3, 5.2, 35), "#286858")
    band.paint("#1c5048", band.land(56, 3, 1, 33))
    for x, foot, height in ((176, 43, 16), (246, 44, 19), (392, 43, 16)):
        band.fir(x, foot, height, "#308870", "#1c5850")
    band.road("#b8b8e0", "#8888b8")


_LANDSCAPES: tuple[Callable[[_Band], None], ...] = (_mountains, _canyon, _clouds, _volcano, _castle)


@cache
def _drawn(draw: Callable[[_Band], None]) -> Image.Image:
    """Each landscape is drawn once, and reduced for each scale."""
    band = _Band()
    draw(band)
    band.paint(_INK, united(band.block(0, -1, MAP, 0.5), band.block(0, BAND - 0.5, MAP, BAND)))
    return band.large


def landscape(scale: int) -> Image.Image:
    """The whole map, without its stones and titles."""
    width, height = MAP * scale // 100, BAND * scale // 100
    whole = Image.new("RGB", (width, width))
    for n, draw in enumerate(_LANDSCAPES):
        band = _drawn(draw).resize((width, height), Image.Resampling.BOX)
        whole.paste(band.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2), (0, n * height))
    return whole.quantize()


def stones(pixels: int) -> list[list[Image.Image]]:
    """A plain stone, the three medals, and the glow behind the chosen one.

    A medal has one, two or three stars, so that colour is not the only difference.
    """
    art, middle = _Drawing(pixels, STONE), STONE / 2
    art.solid(art.disc(middle, middle, 12.5), "#fffaf0", "#c8b8b0", depth=2.5)
    pictures = [art.finish()]
    for stars, (colour, shade, light, ribbon) in enumerate(_MEDALS, 1):
        tails = mirrored(art.shape("14 28, 23 33, 18 45.5, 15 40.5, 8.5 41.5"))
        art.solid(tails, ribbon)
        art.paint("white", mirrored(art.stroke("18.5 31, 14.6 40", 1.5)), tails, opacity=0.85)
        art.solid(art.star(middle, middle, 15.2, 16, 0.89), colour, shade)
        art.paint(shade, art.disc(middle, middle, 11))
        art.paint(light, art.disc(middle + 0.4, middle + 0.5, 10.2))
        for n in range(stars):
            angle = (n - (stars - 1) / 2) * 0.66
            x, y = middle + 16.5 * math.sin(angle), middle - 16.5 * math.cos(angle)
            art.solid(art.star(x, y, 5.2), light if stars > 1 else colour)
        pictures.append(art.finish())
    art.solid(art.disc(middle, middle, 21.5), "white")
    art.paint("#30e0ff", art.disc(middle, middle, 19.5))
    art.paint("#0860d0", art.disc(middle, middle, 16.5))
    return [[*pictures, art.finish()]]


def prizes(pixels: int) -> list[list[Image.Image]]:
    """The three medals, large and with a star, for the moment when one is won."""
    art, (medals,) = _Drawing(pixels, STONE), stones(pixels)
    for medal, (colour, shade, _light, _ribbon) in zip(medals[1:4], _MEDALS, strict=True):
        art.paint(shade, art.star(STONE / 2 + 0.3, STONE / 2 + 0.8, 9))
        art.paint(colour, art.star(STONE / 2 + 0.3, STONE / 2 + 0.8, 6.6))
        medal.alpha_composite(art.finish())
    return [medals[1:4]]


def small_chips(pixels: int) -> list[list[Image.Image]]:
    """A chip and a target in each colour, for the picture of the chosen stage."""
    return [row[:2] for row in lines.sheet(pixels)]
