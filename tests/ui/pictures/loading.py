from common.ui.pictures.load import read_picture, tile_picture


def load_picture(root, path, size):
    """Both halves at once; the game runs the first in a thread."""
    return tile_picture(root, read_picture(path, size), size)
