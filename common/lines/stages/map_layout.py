"""Where the stones lie on the map, in pixels at 100%. The map's picture is drawn to match."""

MAP = 400  # the side of the square picture
BAND = 80  # the height of one group's landscape
STONE = 48  # the side of a stone's or a medal's sprite
PREVIEW_CELL = 16


def stone_centre(place: int) -> tuple[int, int]:
    """The middle of a group's stone, counted from 0, within its landscape."""
    return 29 + 49 * place, 49 + 7 * (place % 2)
