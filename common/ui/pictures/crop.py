"""What the readers of picture files share. Each keeps only the top left corner of a picture."""

from typing import BinaryIO, NamedTuple

from ...locale.message import Message, Refusal

Size = tuple[int, int]

# What shows through a transparent picture: the teal of the classic desktop.
BACKDROP = (0, 128, 128)

MAX_MEGAPIXELS = 64


class Corner(NamedTuple):
    """The part of a picture that fits the screen, as small opaque PNG or PPM files.

    Transparency is kept apart, because Tk takes seconds over scattered transparent pixels.
    `alpha` is a grey picture of the opacity. `keys` are pairs of a picture and an RGB colour:
    a pixel is transparent where every one of these pictures has its colour.
    """

    colours: bytes
    alpha: bytes | None = None
    keys: tuple[tuple[bytes, bytes], ...] = ()


def damaged() -> Refusal:
    """The refusal of a picture that breaks the rules of its format."""
    return Refusal(Message("the picture is damaged or incomplete"))


def no_memory() -> Refusal:
    return Refusal(Message("there is not enough memory for the picture"))


def corner_size(picture: Size, screen: Size) -> Size:
    """How much of a picture fits the screen. Refuses an empty or oversized picture."""
    width, height = picture
    if width < 1 or height < 1:
        raise damaged()
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise Refusal(
            Message(
                "the picture is too large: {width}×{height} is over {limit} megapixels",
                width=width,
                height=height,
                limit=MAX_MEGAPIXELS,
            )
        )
    return min(width, screen[0]), min(height, screen[1])


def read_exactly(file: BinaryIO, count: int) -> bytes:
    """The next `count` bytes. Refuses a file that ends sooner."""
    data = file.read(count)
    if len(data) < count:
        raise damaged()
    return data


def over_backdrop(rgb: bytes, alpha: bytes) -> bytes:
    """RGB pixels as they look over the backdrop, given one byte of opacity for each."""
    blended = bytearray(rgb)
    for channel, behind in enumerate(BACKDROP):
        blended[channel::3] = [
            (value * opacity + behind * (255 - opacity) + 127) // 255
            for value, opacity in zip(rgb[channel::3], alpha, strict=True)
        ]
    return bytes(blended)


def ppm(size: Size, rgb: bytes) -> bytes:
    """A PPM file of RGB pixels."""
    return b"P6\n%d %d\n255\n" % size + rgb
