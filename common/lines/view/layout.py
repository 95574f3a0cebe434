"""Where things lie on the screen, in pixels at 100%."""

from ..well import HEIGHT, WIDTH

SCREEN = (600, 450)
CELL = 26

# Each is left, top, right, bottom.
FIELD = (196, 17, 196 + WIDTH * CELL, 17 + HEIGHT * CELL)
SCORE_BOARD = (14, 293, 182, 433)
MUSIC_BOARD = (418, 293, 586, 433)
NEXT_BOARD = (418, 17, 494, 75)
