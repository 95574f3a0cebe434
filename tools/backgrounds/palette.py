"""Reduces a picture to 256 colours, which make a small PNG that loads quickly."""

from PIL import Image

_SETTLED = 200  # the palette is refined until fewer pixels than this change their colour


def paletted(picture: Image.Image, *, dither: bool) -> Image.Image:
    """The picture in 256 colours. Dithering hides the bands that this leaves in a sky."""
    plain = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=_SETTLED)
    return picture.quantize(palette=plain) if dither else plain
