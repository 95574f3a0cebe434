"""Reads a picture's top left corner, or all of it shrunk. Importing this module needs Pillow."""

from collections.abc import Callable
from typing import BinaryIO

from PIL import (
    BmpImagePlugin,
    GifImagePlugin,
    Image,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    WebPImagePlugin,
)

from ...locale.message import Refusal
from .crop import BACKDROP, Corner, Size, corner_size, damaged, no_memory, ppm

# Image.open would put Pillow's own limit on size, and its warning, before ours.
_READERS: dict[str, Callable[[BinaryIO], Image.Image]] = {
    "JPEG": JpegImagePlugin.JpegImageFile,
    "BMP": BmpImagePlugin.BmpImageFile,
    "WebP": WebPImagePlugin.WebPImageFile,
    "PNG": PngImagePlugin.PngImageFile,
    "GIF": GifImagePlugin.GifImageFile,
}

_ORIENTATION_TAG = 0x0112
# For each EXIF orientation: the turn that sets the picture upright, and whether the corner that
# ends at the top left is stored on the right, and at the bottom.
_TURNS = {
    2: (Image.Transpose.FLIP_LEFT_RIGHT, True, False),
    3: (Image.Transpose.ROTATE_180, True, True),
    4: (Image.Transpose.FLIP_TOP_BOTTOM, False, True),
    5: (Image.Transpose.TRANSPOSE, False, False),
    6: (Image.Transpose.ROTATE_270, False, True),
    7: (Image.Transpose.TRANSVERSE, True, True),
    8: (Image.Transpose.ROTATE_90, True, False),
}
_SIDEWAYS = (5, 6, 7, 8)
_WEBP_DECODER_BYTES = 12  # for each pixel: three copies of the picture, in RGBA


def read_corner(file: BinaryIO, screen: Size, kind: str, shrink: bool = False) -> Corner:
    """The part of the upright picture that fits the screen. Raises Refusal."""
    try:
        if kind == "WebP":
            _check_webp(file, screen)
        with _READERS[kind](file) as image:
            corner = _upright_corner(image, screen, shrink).convert("RGBA")
    except Refusal:
        raise
    except MemoryError:
        raise no_memory() from None
    except Exception:  # Pillow reports bad data with exceptions of many kinds
        raise damaged() from None
    opaque = Image.new("RGB", corner.size, BACKDROP)
    opaque.paste(corner, mask=corner)
    return Corner(ppm(opaque.size, opaque.tobytes()))


def _check_webp(file: BinaryIO, screen: Size) -> None:
    """Check a WebP's size first. Pillow allocates before it tells the size.

    If that allocation fails, Pillow reports damaged data and not a lack of memory.
    """
    width, height = _webp_size(file.read(30))
    file.seek(0)
    corner_size((width, height), screen)
    bytes(_WEBP_DECODER_BYTES * width * height)  # a trial, which raises MemoryError instead


def _webp_size(header: bytes) -> Size:
    def number(start: int, first_bit: int, bits: int) -> int:
        return int.from_bytes(header[start:], "little") >> first_bit & (1 << bits) - 1

    if header[12:16] == b"VP8X":  # with transparency, EXIF or animation
        return number(24, 0, 24) + 1, number(27, 0, 24) + 1
    if header[12:16] == b"VP8L":  # lossless
        return number(21, 0, 14) + 1, number(21, 14, 14) + 1
    return number(26, 0, 14), number(28, 0, 14)


def _upright_corner(image: Image.Image, screen: Size, shrink: bool) -> Image.Image:
    """Crops or shrinks before it turns, so that a large photo is never turned whole."""
    corner_size(image.size, screen)  # a PNG is decoded for its EXIF, so its size is checked first
    orientation = _orientation(image)
    width, height = corner_size(image.size, screen[::-1] if orientation in _SIDEWAYS else screen)
    turn, on_right, at_bottom = _TURNS.get(orientation, (None, False, False))
    if shrink and image.width > width and image.height > height:
        corner = _shrunk(image, (width, height))
    else:
        left = image.width - width if on_right else 0
        top = image.height - height if at_bottom else 0
        corner = image.crop((left, top, left + width, top + height))
    return corner if turn is None else corner.transpose(turn)


def _shrunk(image: Image.Image, size: Size) -> Image.Image:
    """Scale down to fill `size`, keeping the proportions and cropping two edges equally."""
    image.draft(None, (2 * size[0], 2 * size[1]))  # a JPEG can be decoded small
    if image.mode == "I;16":  # converting would clip its greys, not scale them
        image = image.point(lambda grey: grey / 256)
    return ImageOps.fit(image.convert("RGBA"), size, Image.Resampling.LANCZOS)


def _orientation(image: Image.Image) -> int:
    try:
        return int(image.getexif().get(_ORIENTATION_TAG, 1))
    except Exception:  # bad EXIF data is no reason to refuse a good picture
        return 1
